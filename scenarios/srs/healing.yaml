title: First aid, medkits, spells and rest, under SRS
parameters:
  boxes: [2, 5, 8]

builds:
  medic:
    system: srs
    tags: awakened
    attributes: { intelligence: 4, magic: 5, strength: 2 }
    skills: { biotech: 4, sorcery: 5 }
    gear: { medkit: 4 }
    spells: [Heal]
  patient: { system: srs, physical: $boxes, augmentations: { reflex_booster: 2 } }

variants: { srs: srs }

encounters:
  first_aid: { kind: test, actor: medic, opponent: patient, action: first_aid }
  medkit_without_wifi: { kind: test, actor: { like: medic, wifi: false }, opponent: patient, action: first_aid }
  medkit_alone: { kind: test, actor: medic, opponent: patient, action: unattended_medkit }
  first_aid_then_spell:
    kind: test
    actor: medic
    opponent: patient
    steps:
      aid: { action: first_aid }
      spell: { action: heal }
  a_week_in_hospital: { kind: test, actor: patient, hospital: ward, steps: { days: { action: rest, max_rolls: 7 } } }
  a_nights_sleep:
    { kind: test, actor: { like: patient, physical: 0, stun: $boxes }, steps: { hours: { action: rest, max_rolls: 8 } } }
