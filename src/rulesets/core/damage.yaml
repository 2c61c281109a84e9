# In these rules self is the attacker, except in `soak`, where it is the defender.
define:
  damage.base: { value: weapon.damage, about: The damage value before hits. }
  damage.from_hits: { value: "max(0, net_hits)", about: What the attack's hits add. }
  damage.value: { value: damage.base + damage.from_hits, about: The modified damage value. }
  damage.ap: { value: weapon.ap, about: The attack's AP. }
  damage.hardened_rating:
    two_sided: true
    value: max(defender.hardened_armor, if(damage.magical, 0, defender.immunity.armor))
    about: The defender's hardened armor against this attack before AP.
  damage.hardened:
    two_sided: true
    value: if(damage.hardened_rating > 0, max(0, damage.hardened_rating + damage.ap), 0)
    about: Hardened armor after AP.
  damage.armor_rating: { value: defender.armor.total + damage.hardened_rating, two_sided: true, about: Armor against this attack before AP. }
  damage.armor:
    two_sided: true
    value: if(damage.armor_rating > 0, max(0, damage.armor_rating + damage.ap), 0)
    about: Armor after AP. A positive AP adds nothing to a target with no armor.
  damage.magical: { value: weapon.magical, about: Whether the damage ignores immunity to normal weapons. }
  damage.stun_attack: { value: weapon.stun, about: Whether the attack deals Stun whatever the armor. }
  damage.hardened_stops_ties:
    value: true
    about: Whether hardened armor stops a damage value that equals it.
    label: Hardened armor stops equal damage
    assumed: The power does not say, and immunity to normal weapons needs more than the armor.
  damage.stopped_by_hardened:
    value: damage.hardened > 0 and damage.value < damage.hardened + damage.hardened_stops_ties
    about: Hardened armor stops a damage value that does not exceed it.
  damage.stopped:
    value: damage.stopped_by_hardened
    about: Whether the attack does nothing, with no roll.
  damage.softened:
    value: damage.value < damage.armor
    about: Whether armor turns Physical damage into Stun. It is decided before the soak roll.
  damage.is_stun:
    value: not defender.object and (damage.stun_attack or damage.softened)
    about: Whether the boxes are Stun.
  damage.boxes:
    two_sided: true
    value: max(0, damage.value - soak.hits)
    about: Boxes after soak.
  damage.stun_boxes:
    two_sided: true
    value: damage.is_stun * damage.boxes
    about: The boxes that are Stun.
  damage.physical_boxes:
    two_sided: true
    value: damage.boxes - damage.stun_boxes
    about: The boxes that are Physical.
  soak.hardened_hits: { value: ceil(damage.hardened / 2), about: The automatic hits that hardened armor gives. }
  soak_dice: { value: 0, is: stat, about: Dice added to damage resistance. }

  knockdown.limit: { value: defender.limits.physical, bound: true, two_sided: true, about: More boxes than this from one attack knock the defender down. }
  knockdown.always: { value: 10, bound: true, two_sided: true, about: This many boxes from one attack always knock the defender down. }
  knockdown.happens:
    value: not defender.object and (damage.taken > knockdown.limit or damage.taken >= knockdown.always)
    about: Whether the attack knocks the defender prone.
  damage.taken: { value: damage.physical_boxes + damage.stun_boxes, about: All the boxes from this attack. }

modifiers:
  damage.physical_boxes:
    platelet_factories: { value: -1, when: defender.platelet_factories and damage.boxes - damage.stun_boxes >= 2 and not damage.is_stun }
  soak.pool:
    bonus: soak_dice

statuses:
  prone: { says: falls prone, about: Lies on the ground. }

rolls:
  soak:
    about: Damage resistance. It has no limit and no wound modifier.
    pool: body + damage.armor
    automatic: soak.hardened_hits

tags:
  object: Has no Stun track and feels no pain.
  platelet_factories: Physical damage of 2 or more boxes is cut by 1.

counters:
  knocked_down: { about: Whether an attack has knocked it down., quiet: true }

actions:
  damage:
    about: Damage is resisted, and what is left is taken.
    before:
      - settle: [damage.value, damage.armor]
      - { set: defender.last_boxes, to: 0 }
    effects: { resolve: resist, when: not damage.stopped }
  resist:
    about: The defender soaks, takes the boxes, and may be knocked down.
    before:
      - { roll: soak, by: defender }
      - settle: [damage.boxes, damage.stun_boxes, damage.physical_boxes]
    effects:
      - { resolve: knockdown, when: knockdown.happens }
      - resolve: wound
  knockdown:
    about: The defender falls prone.
    effects:
      - add: defender.prone
      - { set: defender.knocked_down, to: true }
  physical_harm:
    about: Physical damage from no weapon, resisted with Body and armor.
    rules: { damage.value: amount }
    effects: { resolve: damage }
  stun_harm:
    about: Stun damage from no weapon, resisted with Body and armor.
    like: physical_harm
    rules: { damage.stun_attack: true }
  unresisted_harm:
    about: Physical boxes that nothing resists.
    rules: { damage.boxes: amount, damage.is_stun: false }
    before: { settle: [damage.stun_boxes, damage.physical_boxes] }
    effects: { resolve: wound }
  unresisted_stun_harm:
    about: Stun boxes that nothing resists.
    like: unresisted_harm
    rules: { damage.is_stun: true }
