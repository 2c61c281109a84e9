about: Every weapon gains 2 DV. Spells do not.
modifiers:
  damage.base:
    more_lethal: { value: 2, when: weapon.damage > 0 and not weapon.spell }
