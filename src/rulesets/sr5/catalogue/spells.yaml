catalogue:
  spells:
    Death Touch: { class: direct_spell, tags: [mana, touch], drain: -6 }
    Manabolt: { class: direct_spell, tags: [mana], drain: -3 }
    Manaball: { class: direct_spell, tags: [mana, area], radius: weapon.force, drain: 0 }
    Knockout: { class: direct_spell, tags: [mana, touch], stun: true, drain: -6 }
    Stunbolt: { class: direct_spell, tags: [mana], stun: true, drain: -3 }
    Stunball: { class: direct_spell, tags: [mana, area], stun: true, radius: weapon.force, drain: 0 }
    Shatter: { class: direct_spell, tags: [touch], drain: -6 }
    Powerbolt: { class: direct_spell, drain: -3 }
    Powerball: { class: direct_spell, tags: [area], radius: weapon.force, drain: 0 }
    Punch: { class: indirect_spell, tags: [touch], stun: true, drain: -6 }
    Clout: { class: indirect_spell, stun: true, drain: -3 }
    Blast: { class: indirect_spell, tags: [area], stun: true, radius: weapon.force, drain: 0 }
    Flamethrower: { class: indirect_spell, fire: true, drain: -3 }
    Fireball: { class: indirect_spell, tags: [area], fire: true, radius: weapon.force, drain: -1 }
    Lightning Bolt: { class: indirect_spell, electric: true, drain: -3 }
    Ball Lightning: { class: indirect_spell, tags: [area], electric: true, radius: weapon.force, drain: -1 }
    Acid Stream: { class: indirect_spell, acid: true, drain: -3 }
    Toxic Wave: { class: indirect_spell, tags: [area], acid: true, radius: weapon.force, drain: -1 }
    Armor: { class: spell, tags: sustained, armor_per_hit: 1, drain: -2 }
    Combat Sense: { class: spell, tags: sustained, sense_per_hit: 1, drain: 0 }
    Increase Reflexes: { class: spell, tags: sustained, reflexes_per_hit: 1, drain: 0 }
    Heal: { class: spell, tags: healing, drain: -4 }
