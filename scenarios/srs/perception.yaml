title: Noticing things, spells and hacks, under SRS
parameters:
  willpower: [2, 4, 6]

builds:
  guard: { system: srs, attributes: { willpower: $willpower }, commlink: Renraku Sensei }
  seer: { like: guard, tags: awakened, sees_astrally: true }
  decker:
    system: srs
    attributes: { intelligence: 5 }
    skills: { computer: 6 }
    augmentations: { headware_comlink: 6 }

variants: { srs: srs }

encounters:
  tripwire_at_dusk: { kind: test, actor: guard, action: perceive, threshold: 2, light: dim }
  force_4_spell: { kind: test, actor: guard, action: notice_magic, force: 4, background: 1 }
  force_4_spell_astrally: { kind: test, actor: seer, action: notice_magic, force: 4, background: 1 }
  hacked_comlink:
    kind: test
    actor: decker
    opponent: guard
    action: break_in
    metrics:
      noticed: { value: defender.alerted, is: rate, about: The guard notices. }
