about: One hostile action of any kind in a pass, in turn or out of it. A multiple attack is one action.
statuses:
  been_hostile:
    about: Has taken its hostile action for this pass.
    until: pass_end
    forbids: action.attack or action.intercept or action.counterstrike or action.squeeze
rules:
  may_attack: inherited and not been_hostile
triggers:
  note_hostility:
    about: Attacks, blows struck back and squeezing all count.
    on: before_action
    of: [attack, counterstrike, squeeze]
    effects: { add: been_hostile }
