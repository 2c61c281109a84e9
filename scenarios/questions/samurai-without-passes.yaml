title: What does removing passes do to the samurai?
about: A wired samurai, with three initiative dice, fights alone and in a team, against foes with one.
seed: samurai without passes

variants:
  book: sr5
  no_passes: no-passes

encounters:
  alone:
    kind: fight
    distance: 15
    cover: partial
    sides:
      runners: [samurai]
      security: [{ build: corporate_security, count: 6 }]
  team:
    kind: fight
    distance: 15
    cover: partial
    sides:
      runners: [samurai, face, troll_tank]
      security: [{ build: corporate_security, count: 12 }]

expect:
  - { encounter: alone, metric: win.runners, delta: true, min: -10% }
  - { encounter: team, metric: win.runners, delta: true, max: -5% }
