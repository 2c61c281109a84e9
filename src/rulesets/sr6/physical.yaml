parts:
  sr6_matrix_only:
    about: SR6 is modelled for dice and the Matrix only. Run physical combat and magic under sr5, backport or srs.
    rules: { matrix.bodiless: true }
    requirements:
      no_physical_fights:
        about: SR6 is modelled for dice and the Matrix only. Run a fight under sr5, backport or srs, or make it a "hack"
        for: scene
        holds: not scene.fight
    actions:
      demolish: null
      grenade: null
      impact_shot: null
      shoot: null
      single_shot: null
      burst: null
      full_auto: null
      semi_auto_burst: null
      long_burst: null
      long_full_auto: null
      throw: null
      fire_bow: null
      cast: null
      overcast: null
      reckless_cast: null
      melee: null
      touch: null
      melee_teamwork: null
      multiple_melee: null
      multiple_shots: null
      summon: null
      elemental_attack: null
      subdue: null
      tighten_grip: null
      throw_down: null
      suppress: null
      ram: null
      quick_draw: null
