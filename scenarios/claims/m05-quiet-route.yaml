title: "M5: is Probe, then Backdoor Entry, the slow and quiet route?"
about: Enter a rating 4 host, copy an unprotected file and leave. Two other readings of the article are run beside it.
seed: m5
trials: 20000

builds:
  archive: { like: host, rating: 4, attack: 6, sleaze: 4, data_processing: 5, firewall: 7 }
  paydata: { like: file, network: archive }

variants:
  backport: backport
  one_minute_probe: [backport, quick_probe]
  rating_and_firewall: { extends: backport, rules: { probe.resistance: mind.willpower + shield.firewall } }
  fifth: sr5

encounters:
  loud: &job
    kind: hack
    approach: loud
    decker: decker
    targets: [archive, paydata]
    objective: [enter: archive, copy: paydata, leave]
  quiet: { <<: *job, approach: quiet }
