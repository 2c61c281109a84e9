about: Ten minutes of casing a target leave a weak spot for an hour. The net hits are dice on Hack on the Fly against it.
rules:
  matrix.waiting: inherited or casing
  hack.preparing: inherited or casing
statuses:
  casing: { about: Studies a target., lasts: 200 }
  weak_spot: { about: Dice that the first has against the second., pair: true, lasts: 200 + 1200 }
modifiers:
  matrix.test.pool:
    weak_spot: { value: "weak_spot(self, defender)", when: action.hack_on_the_fly }
actions:
  case_the_joint:
    about: Looks for a weak spot, with no risk of being noticed.
    like: opposed_matrix_test
    when: inherited and not casing and not weak_spot(self, defender)
    rules: { matrix.skill: hacking, matrix.limit: sleaze, matrix.resistance: shield.firewall, matrix.illegal: true }
    on_success: { add: "weak_spot(self, defender)", level: net_hits }
    effects: { add: casing }
tactics:
  sneak_in: [{ do: case_the_joint, when: defender.host }, inherited]
