title: "M8: is being bricked at convergence worse than 12 damage?"
about: GOD converges on an undamaged decker in hot-sim, whose deck has rating 3 and Firewall 3.
seed: m8

actions:
  be_found:
    about: The Overwatch Score reaches its limit.
    cost: complex
    effects: { perform: convergence }

builds:
  hacker: { like: decker, programs: [] }

variants:
  backport: backport
  bricked: [backport, bricking_convergence]

encounters:
  convergence:
    kind: attack
    attacker: hacker
    defender: device
    action: be_found
    metrics:
      deck_lost: { value: bricked, is: rate, about: The deck is bricked. }
      dumpshock: { value: damage_taken, about: Physical boxes from dumpshock. }

expect:
  - { variant: backport, metric: deck_lost, near: 0.6803841 }
  - { variant: backport, metric: dumpshock, near: 4.0145943 }
  - { variant: bricked, metric: deck_lost, near: 1 }
  - { variant: bricked, metric: dumpshock, near: 4.3333333 }
