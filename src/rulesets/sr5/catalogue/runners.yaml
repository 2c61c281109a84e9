catalogue:
  builds:
    person:
      about: What every build is like unless it says otherwise.
      like: nothing
      innate: [Unarmed]

    samurai:
      about: Wired, armored and carrying a rifle.
      metatype: human
      attributes: { body: 5, agility: 5, reaction: 5, strength: 4, willpower: 3, logic: 2, intuition: 4, charisma: 2, edge: 3, magic: 0 }
      skills: { automatics: 6, blades: 4, pistols: 4, unarmed_combat: 3, gymnastics: 3, perception: 3 }
      augmentations: [wired_reflexes 2, muscle_toner 2, implanted_smartlink]
      armor: armor_jacket
      weapons: [Ares Alpha, Katana]
    troll_tank:
      about: Slow, and very hard to stop.
      metatype: troll
      attributes: { body: 9, agility: 4, reaction: 4, strength: 8, willpower: 4, logic: 2, intuition: 3, charisma: 2, edge: 2, magic: 0 }
      skills: { longarms: 5, blades: 6, unarmed_combat: 4 }
      augmentations: { bone_lacing: 2 }
      qualities: toughness
      armor: [armor_jacket, helmet]
      weapons: [Enfield AS-7, Combat axe]
    adept:
      about: A fast blade.
      metatype: elf
      attributes: { body: 4, agility: 7, reaction: 5, strength: 5, willpower: 4, logic: 2, intuition: 4, charisma: 3, edge: 2, magic: 6 }
      skills: { blades: 6, gymnastics: 5, unarmed_combat: 4, pistols: 2, running: 3 }
      powers: { improved_reflexes: 2, combat_sense: 3, mystic_armor: 2 }
      armor: armor_jacket
      weapons: [{ like: Katana, specialization: true }, Colt America L36]
    mage:
      about: A hermetic with combat spells.
      metatype: human
      tags: awakened
      attributes: { body: 3, agility: 3, reaction: 3, strength: 2, willpower: 5, logic: 5, intuition: 4, charisma: 3, edge: 3, magic: 6 }
      skills: { spellcasting: 6, counterspelling: 5, summoning: 5, pistols: 1 }
      armor: lined_coat
      spells: [Stunbolt, Manabolt, Lightning Bolt, Heal]
    face:
      about: Better at talking than shooting.
      metatype: elf
      attributes: { body: 3, agility: 5, reaction: 4, strength: 2, willpower: 4, logic: 3, intuition: 4, charisma: 8, edge: 4, magic: 0 }
      skills: { pistols: 5, influence: 5, con: 6, gymnastics: 2, first_aid: 2 }
      gear: smartlink
      armor: actioneer_suit
      weapons: [Ares Predator V]
    rigger:
      about: Stays back and lets two armed drones fight.
      metatype: dwarf
      attributes: { body: 4, agility: 3, reaction: 5, strength: 3, willpower: 4, logic: 5, intuition: 4, charisma: 2, edge: 2, magic: 0 }
      skills: { gunnery: 6, pilot_ground_craft: 5, pilot_aircraft: 5, automatics: 3 }
      armor: armor_jacket
      gear: smartlink
      weapons: [Ingram Smartgun X]
      companions: [{ like: Roto-Drone, count: 2, autosoft: 4, weapons: [AK-97] }]
