title: "M3: do damage penalties make Data Spike more dangerous?"
about: SR5 with only that rule switched, in a duel with a weaker decker and in a firefight where the decker spikes guns.
seed: m3
trials: 40000

builds:
  duelist: { like: decker, running_silent: false, bails_at: 0, patience: 99, reboots: 0 }
  rival: { like: duelist, skills: { cybercombat: 4 }, deck: Hermes Chariot, programs: [armor, encryption] }
  hacker: { like: decker, tactics: [{ do: data_spike, target: enemy_gun }] }
  runner: { like: samurai, tactics: [burst, { use: reload }, take_aim] }
  guard:
    attributes: { body: 4, agility: 4, reaction: 4 }
    skills: { automatics: 5 }
    armor: 12
    commlink: Hermes Ikon
    weapons: [AK-97]
    tactics: [{ do: burst, target: runner }, burst, { use: reload }, take_aim]

variants:
  fifth: sr5
  penalties: [sr5, matrix_damage_penalty]

encounters:
  duel: { kind: hack, approach: loud, decker: duelist, targets: rival, objective: [brick: rival] }
  firefight:
    kind: fight
    max_turns: 10
    sides:
      runners: [runner, hacker]
      guards: [{ build: guard, count: 3 }]
