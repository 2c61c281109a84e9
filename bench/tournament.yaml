title: Four rifles, each against every other
trials: 1000000
builds:
  shooter:
    attributes: { body: 4, agility: 5, reaction: 4, strength: 4 }
    skills: { automatics: 5 }
    armor: 12
    tactics: [burst, take_aim]
encounters:
  rifles: { kind: tournament, distance: 20, builds: shooter, weapons: [AK-97, Ares Alpha, FN HAR, HK-227] }
