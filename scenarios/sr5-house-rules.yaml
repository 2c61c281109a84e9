title: Four house rules against the book, for a mixed team
about: Guns, a blade and magic against corporate security and its elite backup, all on default tactics.
seed: house rules
trials: 200000

variants:
  book: sr5
  more_lethal: { extends: sr5, rules: { damage.value: inherited + 2 } }

encounters:
  lobby:
    kind: fight
    distance: 15
    cover: partial
    sides:
      runners: [samurai, adept, mage, troll_tank]
      security: [{ build: corporate_security, count: 6 }, { build: elite_security, count: 2 }]
