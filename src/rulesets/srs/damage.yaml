parts:
  srs_damage:
    about: All the attacker's hits add to damage. The defender's decide only whether the attack lands.
    rules:
      damage.from_hits: hits

  srs_soak:
    about: Body counts twice against damage, and hardened armor gives no automatic hits.
    rules:
      soak.hardened_hits: 0
    modifiers:
      soak.pool:
        body_again: { value: body, when: not object and not spirit }

  srs_wounds:
    about: Ten boxes a track, wounds of -1, -3 and -6, and knockdown by more boxes than Body.
    instead_of: [combat/grunt-deaths]
    define:
      wounds.both_tracks:
        value: wounds.physical_level + wounds.stun_level
        about: The dice that the two tracks cost together.
        label: How SRS adds up wounds
        assumed: The article does not say whether the penalties of the two tracks add, so SR5 is followed.
        or: { only the worse: "max(wounds.physical_level, wounds.stun_level)" }
      wounds.slow_initiative:
        value: true
        about: Whether wounds come off the initiative score.
        label: SRS wounds slow initiative
        assumed: The article says only that wounds cost dice, so SR5 is followed.
      wounds.physical_level: { value: "lookup(wound_penalty, physical - pain_tolerance)", about: The dice that the Physical track costs. }
      wounds.stun_level: { value: "lookup(wound_penalty, stun - pain_tolerance)", about: The dice that the Stun track costs. }
    rules:
      track.is_single:
        value: inherited
        label: SRS damage tracks
        assumed: The article gives everyone 10 boxes, but singles out spirits and vehicles as having one track.
        or: { one for everyone: true }
      physical_boxes: if(object, inherited, 10)
      stun_boxes: 10
      wounds.from_boxes:
        value: if(object, 0, if(one_track, lookup(wound_penalty, physical + stun - pain_tolerance), wounds.both_tracks))
        label: SRS's wound levels
        assumed: Only the section on healing gives the boxes, as 1, 3 and 6.
        or: { SR5's die for 3 boxes: "if(object, 0, if(one_track, floor((physical + stun) / 3), floor(physical / 3) + floor(stun / 3)))" }
      overflow.turns_per_box: { value: 17, about: Rounds between boxes of overflow until stabilized. It is a minute. }
      knockdown.limit: defender.body
      knockdown.always: none
    modifiers:
      knockdown.limit:
        gel_in_srs: { value: "if(weapon.gel, -2, -gel_packs.penalty)", when: weapon.gel or defender.gel_packs, label: gel }
      initiative.score:
        wounds: { when: wounds.slow_initiative }
    tables:
      wound_penalty: { 0: 0, 1: 1, 3: 3, 6: 6 }
    actions:
      stand_up: { about: Gets up., effects: { remove: prone } }
