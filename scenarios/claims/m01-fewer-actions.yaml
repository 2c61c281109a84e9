title: "M1: does the backport take fewer actions and rolls?"
about: Three small jobs against a guard's PAN. The decker makes no use of Edge, so that each attempt is one roll.
seed: m1
trials: 20000

builds:
  hacker: { like: decker, attributes: { edge: 0 }, patience: 20 }
  guard: { commlink: Renraku Sensei }
  maglock: { like: device, network: guard }

variants:
  fifth: sr5
  backport: backport

encounters:
  one_command: &job
    kind: hack
    decker: hacker
    targets: [guard, maglock]
    objective: [control: maglock]
  full_access_loud: { <<: *job, approach: loud, objective: [take_over: guard] }
  listen_in_quiet: { <<: *job, approach: quiet, objective: [snoop: guard] }

expect:
  - { encounter: one_command, variant: backport, metric: actions, delta: true, max: -0.5 }
  - { encounter: full_access_loud, variant: backport, metric: actions, delta: true, max: -0.5 }
  - { encounter: listen_in_quiet, variant: backport, metric: actions, delta: true, min: 0.5 }
