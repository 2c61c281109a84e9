about: One phase a turn, with an extra simple action for each initiative die past the first. A phase still has one attack.
rules:
  initiative.pass_cost: none
  phase.simple_actions: inherited + max(0, min(initiative.most_dice, initiative_dice) - 1)
