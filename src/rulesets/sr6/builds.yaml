parts:
  sr6_builds:
    about: "Converts SR5 builds. A build overrides any formula with `as: { sr6: … }`."
    system: sr6
    conversions:
      sr5_to_sr6:
        cracking: { value: "max(cybercombat.written, electronic_warfare.written, hacking.written)", assumed: true, about: The best skill of the group. }
        electronics: { value: "max(computer.written, hardware.written, software.written)", assumed: true, about: The best skill of the group. }
        engineering:
          value: max(aeronautics_mechanic.written, automotive_mechanic.written, industrial_mechanic.written, nautical_mechanic.written)
          assumed: true
          about: The best skill of the group.
        cyberjack.rating:
          value: if(inherited > 0, inherited, deck.rating)
          assumed: true
          about: It matches the deck's rating. The deck's own Data Processing and Firewall are kept.
        cybercombat: cracking + cybercombat.added
        electronic_warfare: cracking + electronic_warfare.added
        hacking: cracking + hacking.added
        computer: electronics + computer.added
        hardware: electronics + hardware.added
        software: electronics + software.added
