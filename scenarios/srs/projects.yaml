title: Home projects, learning and teaching, under SRS
about: The metric `rolls` is the time taken, in the intervals of each project.

builds:
  mechanic: { system: srs, attributes: { intelligence: 5, strength: 2, charisma: 4 }, skills: { mechanics: 6 } }
  apprentice: { system: srs, skills: { mechanics: 4 } }

variants: { srs: srs }

encounters:
  smartlink_in_hours: { kind: test, actor: mechanic, steps: { work: { action: modify_gear, gear_rating: 4 } } }
  drone_in_days: { kind: test, actor: mechanic, steps: { work: { action: build_from_parts, gear_rating: 4 } } }
  drone_with_help:
    { kind: test, actor: mechanic, steps: { work: { action: build_from_parts, gear_rating: 4, helpers: 2, workshop: 6 } } }
  jacket_in_weeks: { kind: test, actor: mechanic, steps: { work: { action: build_custom, gear_rating: 3 } } }
  toxin_in_months: { kind: test, actor: mechanic, steps: { work: { action: research, gear_rating: 3 } } }
  learning_alone: { kind: test, actor: apprentice, steps: { study: { action: learn, rank: mechanics } } }
  learning_with_a_teacher:
    kind: test
    steps:
      lesson: { actor: mechanic, opponent: apprentice, action: teach, rank: mechanics }
      study: { actor: apprentice, opponent: mechanic, action: learn, rank: mechanics }
    metrics:
      success: { value: study.success, is: rate, about: The apprentice learns it. }
  training_in_weeks: { kind: test, actor: apprentice, steps: { gym: { action: train, attribute: strength } } }
  finding_a_seller: { kind: test, actor: mechanic, action: acquire, gear_rating: 3, influence: 3 }
