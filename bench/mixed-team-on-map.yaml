title: The mixed team on the lobby map
about: Guns, blades and magic against corporate security and its elite backup, with both sides learning how to play.
seed: house rules
trials: 8000

builds:
  combat_mage:
    like: mage
    about: Has raised her reflexes beforehand.
    armor: armor_jacket
    gear: sustaining_focus
    spells: [Stunbolt, Lightning Bolt, { like: Increase Reflexes, force: 5, precast: true }]

variants:
  book: sr5
  flat_soak: flat-soak
  more_lethal: more-lethal
  no_limits: no-limits
  no_passes: no-passes

encounters:
  lobby:
    kind: fight
    map: lobby
    sides:
      runners: [samurai, adept, troll_tank, { build: combat_mage, place: R }]
      security: [{ build: corporate_security, count: 4 }, { build: elite_security, count: 2, place: C }]
