title: A bike chased by a van, under SRS
about: Both take a narrow lane. If neither crashes, they roll against each other.
parameters:
  lane: [2, 3]

builds:
  biker: { system: srs, attributes: { quickness: 4 }, skills: { driving: 4 }, handling: 5 }
  rigger: { system: srs, skills: { driving: 5 }, augmentations: { rigging_booster: 2 }, handling: 3 }

variants: { srs: srs }

encounters:
  alley:
    kind: test
    steps:
      bike: { actor: biker, opponent: rigger, action: stunt, threshold: $lane }
      van: { actor: rigger, opponent: biker, action: stunt, threshold: $lane }
      race: { actor: biker, opponent: rigger, action: chase, when: bike.success and van.success }
    metrics:
      escapes: { value: bike.success and (not van.success or race.success), is: rate, about: The biker gets away. }
