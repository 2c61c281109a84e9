title: "SRS claim 21: a night's sleep clears Stun, and severe wounds take days"
about: Body 3 and Willpower 3. In hospital, `rolls` is the days taken.
parameters:
  boxes: [2, 4, 6, 9]

variants: { srs: srs }

encounters:
  night: { kind: test, actor: { system: srs, stun: $boxes }, steps: { sleep: { action: rest, max_rolls: 8 } } }
  hospital: { kind: test, actor: { system: srs, physical: $boxes }, hospital: ward, steps: { stay: { action: rest } } }

# Eight hours are 13 dice.
expect:
  - { encounter: night, at: { boxes: 9 }, metric: healed, near: 4.33, within: 0.005 }
