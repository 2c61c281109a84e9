title: Four runners against six guards, under SRS
about: The squad fight of the examples, with its builds written for SRS and strong enough for their weapons.
seed: srs squad
trials: 200000

builds:
  samurai: &runner
    system: srs
    attributes: { body: 4, quickness: 6, strength: 4, intelligence: 4 }
    augmentations: { reflex_booster: 2 }
    skills: { firearms: 6 }
    armor: 6
    weapons:
      - { name: Carbine, class: assault_rifle, damage: 7P, accuracy: 6, modes: SA/BF, recoil_compensation: 2 }
    tactics: &burst_and_aim
      - { do: burst, target: first }
      - do: take_aim
  face:
    <<: *runner
    augmentations: []
  guard:
    system: srs
    attributes: { body: 4, quickness: 4, strength: 4 }
    skills: { firearms: 5 }
    armor: 6
    weapons:
      - { name: SMG, class: smg, damage: 6P, accuracy: 5, modes: SA/BF, recoil_compensation: 2 }
    tactics: *burst_and_aim

variants:
  srs: srs

encounters:
  warehouse:
    kind: fight
    distance: 10
    sides:
      runners: [{ build: samurai, count: 2 }, { build: face, count: 2 }]
      guards: [{ build: guard, count: 6 }]
