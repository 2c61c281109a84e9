title: Two even sides of any size, under two sets of rules
seed: crowd
parameters:
  each_side: 10
  armor: 12
builds:
  soldier:
    attributes: { body: 4, agility: 4, reaction: 4 }
    skills: { automatics: 5 }
    armor: $armor
    weapons: [{ name: Carbine, class: assault_rifle, damage: 9P, ap: -1, accuracy: 5, modes: SA/BF, recoil_compensation: 2 }]
    tactics: [burst, take_aim]
  veteran: { like: soldier, armor: 12, skills: { automatics: 6 } }
variants:
  book: sr5
  gritty: { rules: { damage.value: inherited + 1, wounds.boxes_per_die: 2, initiative.pass_cost: 8 } }
encounters:
  field:
    kind: fight
    distance: 20
    sides:
      red: [{ build: soldier, count: $each_side }]
      blue: [{ build: veteran, count: $each_side }]
