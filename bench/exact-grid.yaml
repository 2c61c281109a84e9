title: Pools of 1 to 30 against 1 to 30, with limit 6 and 15 soak dice
parameters:
  attack: { from: 1, to: 30 }
  defense: { from: 1, to: 30 }
builds:
  shooter:
    attributes: { agility: 0 }
    skills: { automatics: $attack }
    weapons: [{ name: Rifle, class: assault_rifle, damage: 11P, ap: -2, accuracy: 6, modes: SA }]
  target:
    attributes: { body: 5, reaction: $defense, intuition: 0 }
    armor: 12
encounters:
  shot: { kind: attack, attacker: shooter, defender: target, action: single_shot, distance: 10 }
