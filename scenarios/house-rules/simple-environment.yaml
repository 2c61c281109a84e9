about: Each hindrance costs 4 dice, or 2 with gear, or none with a natural sense. They add to each other and to range.
tables:
  hindrance: [4, 2, 0] # with no aid, with gear, with a natural sense
define:
  aid.visibility: if(dwarf or troll, 2, thermographic or ultrasound)
  aid.light: if(elf or ork or dwarf or troll, 2, low_light or thermographic or ultrasound)
rules:
  environment.penalty: >-
    (scene.visibility or scene.smoke or scene.thermal_smoke) * lookup(hindrance, if(scene.thermal_smoke, ultrasound, aid.visibility))
    + (scene.light > 0) * lookup(hindrance, aid.light)
    + (scene.glare > 0) * lookup(hindrance, flare_compensation or sunglasses)
    + (scene.wind > 0 and action.ranged) * lookup(hindrance, weapon.smartlinked)
    + lookup(environment, environment.range)
