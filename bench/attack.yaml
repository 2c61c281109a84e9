title: One attack, with the pools of the baseline's
builds:
  shooter:
    attributes: { agility: 6 }
    skills: { automatics: 8 }
    weapons: [{ name: Rifle, class: assault_rifle, damage: 11P, ap: -2, accuracy: 6, modes: SA }]
  target:
    attributes: { body: 5, reaction: 5, intuition: 4 }
    armor: 12
encounters:
  shot: { kind: attack, attacker: shooter, defender: target, action: single_shot, distance: 10 }
