about: Shadowrun Fifth Edition, core book with errata.
system: sr5
