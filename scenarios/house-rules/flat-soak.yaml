about: No soak roll. Half Body and a third of armor after AP come off the damage, and every weapon gains 1 DV.
rules:
  soak.pool: 0
  soak.automatic: inherited + ceil(body / 2) + ceil(damage.armor / 3)
modifiers:
  damage.base:
    flat_soak: { value: 1, when: weapon.damage > 0 and not weapon.spell }
