title: "SRS claim 7: skills are a better buy than attributes"
about: For `nethits weights --build subject --metric win.us`, which also gives the gain for each point of karma.
seed: skills or attributes
trials: 100000
parameters:
  rank: [3, 6, 9]
  damage_shift: 0
  armor_shift: 0

rules:
  assumed.damage_shift: $damage_shift
  assumed.armor_shift: $armor_shift

builds:
  subject: &subject
    system: srs
    attributes: { quickness: 4, strength: 5 }
    skills: { firearms: $rank }
    armor: armor_jacket
    weapons: [Heavy pistol]
    tactics: [single_shot, take_aim]
  twin: *subject

variants: { srs: srs }

encounters:
  gunfight: { kind: fight, distance: 5, sides: { us: [subject], them: [twin] } }

expect:
  - { metric: win.us, near: 0.5 }
