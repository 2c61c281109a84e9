title: "M14: does doubling program slots pile up modifiers?"
about: A rating 3 deck with no programs, three, and the six that double slots allow.
seed: m14
trials: 20000

builds:
  archive: { like: host, rating: 5, attack: 7, sleaze: 5, data_processing: 6, firewall: 8 }
  paydata: { like: file, network: archive, protection: 3 }

variants:
  doubled: [backport, double_program_slots]

encounters:
  none: &job
    kind: hack
    decker: { build: decker, programs: [] }
    targets: [archive, paydata]
    objective: [enter: archive, crack: paydata, copy: paydata, leave]
  three: { <<: *job, decker: { build: decker, programs: [exploit, edit, armor] } }
  six: { <<: *job, decker: { build: decker, programs: [exploit, edit, armor, encryption, shell, baby_monitor] } }
