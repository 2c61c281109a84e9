title: "SRS claim 11: a sniper rifle in a firefight is a stronger, clumsier shotgun"
parameters:
  dodge: [0, 4, 8]
  damage_shift: [-2, 0, 2]
  armor_shift: [-2, 0, 2]

rules:
  assumed.damage_shift: $damage_shift
  assumed.armor_shift: $armor_shift

builds:
  shooter: { system: srs, attributes: { quickness: 5 }, skills: { firearms: 6 }, weapons: [Shotgun, Sniper rifle] }
  target: { system: srs, attributes: { quickness: 1, strength: $dodge + 1 }, armor: armor_jacket }

variants: { srs: srs }

encounters:
  shotgun: &shot
    kind: attack
    attacker: shooter
    defender: target
    action: single_shot
    weapon: Shotgun
    metrics:
      damage_of_a_hit: { value: defender.damage_taken, given: scene.hit, about: Boxes from a shot that lands. }
  sniper_rifle: { <<: *shot, weapon: Sniper rifle }

# At precision 2 it lands only where the target rolls 0 or 1 hits.
expect:
  - { encounter: sniper_rifle, at: { dodge: 4 }, metric: hit, near: 0.560621 }
