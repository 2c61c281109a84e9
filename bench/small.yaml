title: A small scenario, of the size that a designer tries first
trials: 20000
builds:
  runner:
    attributes: { body: 4, agility: 5, reaction: 5 }
    skills: { pistols: 5 }
    armor: 12
    weapons: [Ares Predator V]
variants:
  book: sr5
  lethal: { extends: sr5, rules: { damage.value: inherited + 2 } }
encounters:
  shot: { kind: attack, attacker: runner, defender: runner, action: single_shot, distance: 10 }
