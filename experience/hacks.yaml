title: The hacks that players have behind them
about: They are hard, since choices matter little in an easy one.

builds:
  hand: { like: decker, programs: [exploit, toolbox, baby_monitor], stored_programs: [armor, browse, decryption, edit, encryption] }
  lucky: { like: decker, attributes: { logic: 5, edge: 6 } }
  bank: { like: host, rating: 5, attack: 5, sleaze: 6, data_processing: 7, firewall: 8 }
  barracks: { like: host, rating: 5, attack: 8, sleaze: 5, data_processing: 6, firewall: 7 }
  clinic: { like: host, rating: 4, attack: 4, sleaze: 7, data_processing: 6, firewall: 5 }
  ledger: { like: file, network: bank, protection: 4 }
  roster: { like: file, network: barracks }
  records: { like: file, network: clinic, protection: 5 }
  gate: { like: camera, network: barracks }

variants:
  fifth: sr5
  backport: backport
  sixth: sr6
  simplified: srs

encounters:
  bank_loud: &bank { kind: hack, approach: loud, decker: hand, targets: [bank, ledger], objective: [enter: bank, find: ledger, crack: ledger, copy: ledger, leave] }
  bank_quiet: { <<: *bank, approach: quiet }
  clinic_loud: &clinic { kind: hack, approach: loud, decker: lucky, targets: [clinic, records], objective: [enter: clinic, find: records, crack: records, copy: records, leave] }
  clinic_quiet: { <<: *clinic, approach: quiet }
  barracks_loud: &barracks { kind: hack, approach: loud, decker: decker, targets: [barracks, roster, gate], objective: [enter: barracks, control: gate, find: roster, copy: roster, leave] }
  barracks_quiet: { <<: *barracks, approach: quiet }
