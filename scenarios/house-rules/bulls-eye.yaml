about: A called shot multiplies the gun's own AP by the rounds fired, three at most, then adds the ammunition's.
statuses:
  grouping_shots:
    about: Is putting every round on one spot.
    until: after_action
    of: attack
    modifiers:
      damage.ap: { value: "weapon.ap * (min(3, attack.rounds) - 1)", when: action.shoot and weapon.flat_ap == none }
actions:
  bulls_eye:
    about: Puts every round on one spot.
    like: called_shot
    uses: inherited and weapon.firearm and weapon.ap < 0
    effects: { add: grouping_shots }
