# Accuracy counts a built-in laser, and recoil compensation the stock, pad or mount.
catalogue:
  weapons:
    Defiance EX Shocker: { class: taser, accuracy: 4, damage: 9S(e), ap: -5, modes: SS, ammo: 4(m) }
    Yamaha Pulsar: { class: taser, accuracy: 5, damage: 7S(e), ap: -5, modes: SA, ammo: 4(m) }
    Streetline Special: { class: hold_out, accuracy: 4, damage: 6P, modes: SA, ammo: 6(c) }
    Colt America L36: { class: light_pistol, accuracy: 7, damage: 7P, modes: SA, ammo: 11(c) }
    Fichetti Security 600: { class: light_pistol, accuracy: 7, laser: true, damage: 7P, modes: SA, recoil_compensation: 1, ammo: 30(c) }
    Ares Predator V: { class: heavy_pistol, accuracy: 5 + smartgun.accuracy, smartgun: true, damage: 8P, ap: -1, modes: SA, ammo: 15(c) }
    Browning Ultra-Power: { class: heavy_pistol, accuracy: 6, laser: true, damage: 8P, ap: -1, modes: SA, ammo: 10(c) }
    Ruger Super Warhawk: { class: heavy_pistol, accuracy: 5, damage: 9P, ap: -2, modes: SS, ammo: 6(cy) }
    Ceska Black Scorpion: { class: machine_pistol, accuracy: 5, damage: 6P, modes: SA/BF, recoil_compensation: 1, ammo: 35(c) }
    Colt Cobra TZ-120: { class: smg, accuracy: 5, laser: true, damage: 7P, modes: SA/BF/FA, recoil_compensation: 3, ammo: 32(c) }
    HK-227: { class: smg, accuracy: 5 + smartgun.accuracy, smartgun: true, damage: 7P, modes: SA/BF/FA, recoil_compensation: 1, ammo: 28(c) }
    Ingram Smartgun X: { class: smg, accuracy: 4 + smartgun.accuracy, smartgun: true, damage: 8P, modes: BF/FA, recoil_compensation: 2, ammo: 32(c) }
    AK-97: { class: assault_rifle, accuracy: 5, damage: 10P, ap: -2, modes: SA/BF/FA, ammo: 38(c) }
    Ares Alpha: { class: assault_rifle, accuracy: 5 + smartgun.accuracy, smartgun: true, damage: 11P, ap: -2, modes: SA/BF/FA, recoil_compensation: 2, ammo: 42(c) }
    FN HAR: { class: assault_rifle, accuracy: 6, laser: true, damage: 10P, ap: -2, modes: SA/BF/FA, recoil_compensation: 2, ammo: 35(c) }
    Defiance T-250: { class: shotgun, accuracy: 4, damage: 10P, ap: -1, modes: SS/SA, ammo: 5(m) }
    Enfield AS-7: { class: shotgun, accuracy: 5, laser: true, damage: 13P, ap: -1, modes: SA/BF, ammo: 10(c) }
    Remington 950: { class: sniper_rifle, accuracy: 7, damage: 12P, ap: -4, modes: SS, ammo: 5(m) }
    Ares Desert Strike: { class: sniper_rifle, accuracy: 7, damage: 13P, ap: -4, modes: SA, recoil_compensation: 1, ammo: 14(c) }
    Ingram Valiant: { class: light_machine_gun, accuracy: 6, laser: true, damage: 9P, ap: -2, modes: BF/FA, recoil_compensation: 3, ammo: 50(c) }
    RPK HMG: { class: heavy_machine_gun, accuracy: 5, damage: 12P, ap: -4, modes: FA, mount_compensation: 6, ammo: 50(c) }
    Panther XXL: { class: assault_cannon, accuracy: 5 + smartgun.accuracy, smartgun: true, damage: 17P, ap: -6, modes: SS, ammo: 15(c) }
    ArmTech MGL-12: { class: grenade_launcher, accuracy: 4, ammo: 12(c), ammunition: high_explosive_grenades }

    Unarmed: { class: unarmed, damage: strength + unarmed_damage, stun: not hard_fists }
    Knife: { class: blade, accuracy: 5, damage: (STR+1)P, ap: -1 }
    Combat knife: { class: blade, accuracy: 6, damage: (STR+2)P, ap: -3 }
    Sword: { class: blade, accuracy: 6, reach: 1, damage: (STR+3)P, ap: -2 }
    Katana: { class: blade, accuracy: 7, reach: 1, damage: (STR+3)P, ap: -3 }
    Combat axe: { class: blade, accuracy: 4, reach: 2, damage: (STR+5)P, ap: -4, penetrating: false }
    Club: { class: club, accuracy: 4, reach: 1, damage: (STR+3)P }
    Stun baton: { class: club, accuracy: 4, reach: 1, damage: 9S(e), ap: -5 }
    Shock gloves: { class: unarmed, damage: 8S(e), ap: -5, contact: true }
    Spurs: { class: unarmed, damage: (STR+3)P, ap: -2, penetrating: true }
    Monofilament whip: { class: melee, accuracy: 5, reach: 2, damage: 12P, ap: -8 }

    Flash-bang: { class: grenade, damage: 10S, ap: -4, radius: 10, ammo: 2 }
    Fragmentation grenade: { class: grenade, damage: 18P(f) (-1/m), ap: 5, ammo: 2 }
    High-explosive grenade: { class: grenade, damage: 16P (-2/m), ap: -2, ammo: 2 }
    Smoke grenade: { class: grenade, tags: smoke, radius: 10, ammo: 2 }
    Thermal smoke grenade: { class: grenade, tags: thermal_smoke, radius: 10, ammo: 2 }

  ammunition:
    regular: { ammo_damage: 0 }
    APDS: { tags: apds, ammo_ap: -4 }
    explosive: { tags: explosive_rounds, ammo_damage: 1, ammo_ap: -1 }
    hollow_point: { ammo_damage: 1, ammo_ap: 2 }
    flechette: { tags: flechette_rounds, ammo_damage: "if(weapon.flechette, 0, 2)", ammo_ap: "if(weapon.flechette, 0, 5)" }
    gel: { tags: gel, ammo_ap: 1, ammo_stun: true }
    stick_n_shock: { ammo_damage: -2, flat_ap: -5, ammo_stun: true, electric: true }
    tracer: { tags: tracer }
    flash_bang_grenades: { damage: 10S, ap: -4, radius: 10 }
    fragmentation_grenades: { damage: 18P(f) (-1/m), ap: 5 }
    high_explosive_grenades: { damage: 16P (-2/m), ap: -2 }
    fragmentation_rockets: { damage: 23P(f) (-1/m), ap: 5 }
    high_explosive_rockets: { damage: 21P (-2/m), ap: -2 }
    anti_vehicle_rockets: { tags: anti_vehicle, damage: 24P (-4/m), ap: -4 }

  accessories:
    gas_vent: { max_rating: 3, adds: { recoil_compensation: $rating } }
    shock_pad: { adds: { recoil_compensation: 1 } }
    bipod: { mount_compensation: 2 }
    tripod: { mount_compensation: 6 }
    gyro_mount: { mount_compensation: 6 }
    smartgun: { smartgun: true, adds: { accuracy: smartgun.accuracy } }
    laser_sight: { laser: true, adds: { accuracy: "if(weapon.smartlinked, 0, 1)" } }
    weapon_focus: { max_rating: 12, magical: true, adds: { dice: $rating } }

define:
  unarmed_damage: { value: 0, is: stat, about: What is added to Strength for an unarmed blow. }

tags:
  hard_fists: Its unarmed blows are Physical.
