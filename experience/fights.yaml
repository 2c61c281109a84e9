title: The fights that players have behind them
about: >-
  They are varied and roughly even, so that what holds across them is likely to hold in the next fight too. None of them is a
  shipped scenario or a row of the benchmark. There are no hacks, because the precautions that a hard one teaches are slow to
  unlearn, and only waste rolls in an easy one.

builds:
  bomber: { like: samurai, skills: { throwing_weapons: 5 }, weapons: [AK-97, Fragmentation grenade] }
  battle_mage: { like: mage, armor: armor_jacket, spells: [Fireball, Stunbolt, Armor, Increase Reflexes, Heal] }
  trickster: { like: mage, spells: [Manabolt, Stunball, Confusion, Improved Invisibility, Combat Sense] }
  brawler: { like: adept, skills: { unarmed_combat: 6 }, weapons: [Colt America L36] }
  shotgunner: { like: organized_crime, skills: { longarms: 5 }, weapons: [Enfield AS-7, Knife] }

variants:
  fifth: sr5
  simplified: srs

encounters:
  patrol: { kind: fight, distance: 12, cover: partial, sides: { a: [samurai, mage], b: [{ build: police, count: 9 }] } }
  back_room: { kind: fight, map: corridor, sides: { a: [adept, face], b: [{ build: organized_crime, count: 5 }] } }
  checkpoint: { kind: fight, map: street, sides: { a: [troll_tank, mage], b: [{ build: corporate_security, count: 5 }, security_mage] } }
  long_range: { kind: fight, distance: 20, cover: good, sides: { a: [samurai, adept, face], b: [elite_security, { build: ganger, count: 2 }] } }
  drones: { kind: fight, map: warehouse, sides: { a: [rigger], b: [{ build: organized_crime, count: 3 }, thug] } }
  duel: { kind: fight, distance: 3, sides: { a: [adept], b: [troll_tank, ganger] } }
  rivals: { kind: fight, map: lobby, sides: { a: [samurai, face], b: [adept, mage] } }
  loading_bay: { kind: fight, distance: 10, cover: partial, sides: { a: [troll_tank, face], b: [{ build: corporate_security, count: 9 }] } }
  raid: { kind: fight, map: street, sides: { a: [{ build: police, count: 5 }], b: [{ build: organized_crime, count: 2 }, { build: ganger, count: 2 }] } }
  vault: { kind: fight, map: corridor, sides: { a: [samurai, troll_tank, battle_mage], b: [{ build: elite_security, count: 2 }] } }
  grenades: { kind: fight, map: street, sides: { a: [bomber], b: [{ build: shotgunner, count: 2 }, { build: ganger, count: 2 }] } }
  crowd: { kind: fight, distance: 18, sides: { a: [bomber, trickster], b: [{ build: organized_crime, count: 10 }] } }
  spirits: { kind: fight, distance: 12, sides: { a: [{ like: beast_spirit, force: 4 }, face], b: [battle_mage, ganger] } }
  bar_fight: { kind: fight, distance: 2, sides: { a: [brawler], b: [{ build: thug, count: 4 }, { build: ganger, count: 3 }] } }
  commando: { kind: fight, map: lobby, sides: { a: [bomber, samurai, trickster], b: [special_forces] } }
  stand_off: { kind: fight, distance: 40, cover: good, light: dim, sides: { a: [samurai], b: [{ build: corporate_security, count: 3 }, { build: shotgunner, weapons: [AK-97] }, { build: police, count: 2 }] } }
  gang_war: { kind: fight, distance: 10, sides: { a: [{ build: ganger, count: 6 }], b: [{ build: thug, count: 3 }, shotgunner] } }
  mages: { kind: fight, map: warehouse, sides: { a: [battle_mage, adept], b: [trickster, troll_tank, face] } }
  break_out: { kind: fight, map: lobby, aims: { a: { reach: E } }, sides: { a: [face], b: [{ build: police, count: 4 }] } }
  last_stand: { kind: fight, map: corridor, aims: { a: { hold_out: 3 } }, sides: { a: [samurai], b: [{ build: shotgunner, count: 4 }] } }
