title: "SRS claim 6: Strength and Willpower are worth more than in SR5"
about: For `nethits weights --build subject` with `--metric win.us` or `damage`. Only SR5 is compared, not the earlier editions.
seed: strength and willpower
trials: 50000
parameters:
  damage_shift: 0
  armor_shift: 0

rules:
  assumed.damage_shift: $damage_shift
  assumed.armor_shift: $armor_shift

builds:
  subject: &subject
    attributes: { body: 4, agility: 4, reaction: 4, strength: 6, willpower: 4, logic: 4, intuition: 4 }
    skills: { automatics: 5, blades: 5 }
    armor: armor_jacket
    weapons: [AK-97, Sword]
    tactics: [{ do: melee, weapon: Sword, when: scene.distance <= 1 }, burst, take_aim]
  twin: *subject
  mage:
    attributes: { magic: 6, willpower: 5, logic: 5, agility: 4, reaction: 4, intuition: 4 }
    skills: { spellcasting: 6 }
    armor: armor_jacket
    spells: [Stunbolt]
    tactics: [cast]

variants: { sr5: sr5, srs: srs }

encounters:
  gunfight: { kind: fight, distance: 15, sides: { us: [subject], them: [twin] } }
  swordfight: { kind: fight, distance: 1, sides: { us: [subject], them: [twin] } }
  against_a_mage: { kind: fight, distance: 15, sides: { us: [subject], them: [mage] } }
  stunbolt: { kind: attack, attacker: mage, defender: subject, action: cast }

expect:
  - { encounter: gunfight, metric: win.us, near: 0.5 }
