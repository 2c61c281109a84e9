title: "SRS claim 13: spirits can be killed by hand, slowly, and direct spells work best"
about: >-
  Twelve dice against a spirit that dodges but does not fight back. A direct spell does its net hits, as in SR5, and in the
  second variant its Force too.
seed: killing spirits
trials: 5000
parameters:
  force: [3, 6, 9]
  damage_shift: [-2, 0, 2]

rules:
  assumed.damage_shift: $damage_shift

builds:
  hunter:
    system: srs
    attributes: { strength: 6, quickness: 6, magic: 6, willpower: 5, intelligence: 5 }
    skills: { close_combat: 6, firearms: 6 }
  prey: { like: fire_spirit, force: $force, tactics: [] }

variants:
  srs: srs
  spells_add_force:
    extends: srs
    actions: { direct_spell: { rules: { damage.boxes: weapon.force + net_hits } } }

encounters:
  fists: &hunt
    kind: fight
    max_turns: 200
    sides: { hunter: [{ like: hunter, tactics: [melee] }], spirit: [prey] }
    metrics:
      attacks_per_kill: { value: scene.attacks, per: "count(combatants, each.spirit and each.down)", about: Attacks for each spirit destroyed. }
  sword: { <<: *hunt, sides: { hunter: [{ like: hunter, weapons: [Sword], tactics: [melee] }], spirit: [prey] } }
  rifle:
    <<: *hunt
    sides: { hunter: [{ like: hunter, weapons: [{ like: Assault rifle, ammo: 999 }], tactics: [burst] }], spirit: [prey] }
  manabolt:
    <<: *hunt
    sides: { hunter: [{ like: hunter, skills: { sorcery: 6 }, spells: [Manabolt], tactics: [cast] }], spirit: [prey] }
