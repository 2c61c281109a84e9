title: "M12: are the editions' decks broadly equal?"
about: >-
  The same job under the backport, with the cheapest SR5 deck of each rating, and with the SR6 deck and cyberjack of that
  rating. Neither runs programs.
seed: m12
trials: 10000

parameters:
  grade: { from: 1, to: 6 }

tables:
  sr5_prices: { 1: 49500, 2: 110250, 3: 205750, 4: 345000, 5: 549375, 6: 823250 }
  sr6_prices: { 1: 69750, 2: 126500, 3: 175000, 4: 202000, 5: 312500, 6: 620600 }

builds:
  archive: { like: host, rating: 4, attack: 6, sleaze: 4, data_processing: 5, firewall: 7 }
  paydata: { like: file, network: archive, protection: 3 }
  with_sr5_deck:
    like: decker
    programs: []
    deck: { rating: $grade, attack: $grade + 3, sleaze: $grade + 2, data_processing: $grade + 1, firewall: $grade, price: "lookup(sr5_prices, $grade)" }
  with_sr6_deck:
    like: decker
    programs: []
    deck: { rating: $grade, attack: $grade + 3, sleaze: $grade + 2, price: "lookup(sr6_prices, $grade)" }
    cyberjack: { rating: $grade }

variants:
  backport: backport

encounters:
  sr5_deck: &job
    kind: hack
    decker: with_sr5_deck
    targets: [archive, paydata]
    objective: [enter: archive, crack: paydata, copy: paydata, leave]
    metrics:
      price: { value: deck.price, about: Nuyen for the deck and any cyberjack. }
  sr6_deck: { <<: *job, decker: with_sr6_deck }
