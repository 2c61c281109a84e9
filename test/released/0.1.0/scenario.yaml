title: One of each kind
seed: stored
trials: 256
parameters: { plate: [9, 12] }
builds:
  guard: { skills: { automatics: 4 }, armor: $plate, weapons: [HK-227], tactics: [burst, reload, take_aim] }
  archive: { like: host, rating: 2 }
variants:
  book: sr5
  lethal: { rules: { damage.value: inherited + 2 } }
encounters:
  break_in: { kind: test, steps: { talk: { pool: 6, against: 6 }, sneak: { pool: 8, threshold: 2, when: not talk.success } } }
  shot: { kind: attack, attacker: samurai, defender: guard, action: burst, distance: 10 }
  duel: { kind: fight, distance: 10, sides: { red: [guard], blue: [{ build: guard, name: rival }] } }
  entry: { kind: hack, decker: decker, targets: [archive], objective: [enter: archive] }
expect:
  - { encounter: shot, metric: damage, delta: true, min: 0 }
