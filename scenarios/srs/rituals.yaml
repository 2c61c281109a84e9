title: Rituals, under SRS
parameters:
  circle: [3, 5]

builds:
  ritualist: { system: srs, tags: awakened, attributes: { magic: 4 }, skills: { sorcery: 4 } }
  quarry: { system: srs, attributes: { willpower: 5 } }

variants: { srs: srs }

encounters:
  search: &search
    kind: test
    actor: ritualist
    opponent: quarry
    action: find_subject
    sorcerers: $circle
    metrics:
      kilometres: { value: ritual_result, about: The radius searched. }
  search_through_a_ward: { <<: *search, mana_wall: 6 }
  mind_wipe:
    <<: *search
    action: mind_wipe
    metrics:
      hours: { value: ritual_result, about: Memory wiped. }
