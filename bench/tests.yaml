title: An opposed test with Edge, and an extended one with helpers
encounters:
  opposed: { kind: test, pool: 13, limit: 6, against: 10, edge: second_chance }
  extended: { kind: test, pool: 11, limit: 5, threshold: 12, extended: true, assistants: [6, 5], skill: 4 }
