about: APDS loses 1 DV, halves a mundane target's automatic hits from hardened armor, and has AP -8 against vehicles.
catalogue:
  ammunition:
    APDS: { ammo_damage: -1, ammo_ap: "if(defender.vehicle, -8, inherited)" }
rules:
  soak.hardened_hits: if(weapon.apds and not (spirit or awakened), ceil(inherited / 2), inherited)
