title: A quiet kill, under SRS
about: Each die withheld from the attack makes it harder to notice, and weaker. Gunshots give much of that back.
parameters:
  withheld: [0, 2, 4]

builds:
  assassin:
    system: srs
    attributes: { quickness: 5, strength: 4, charisma: 2 }
    skills: { stealth: 6, firearms: 6, projectiles: 6 }
    withholds: $withheld
    weapons: [Composite bow, Heavy pistol, { like: Heavy pistol, name: Silenced pistol, accessories: silencer }]
  sentry: { system: srs, armor: armor_vest, unaware: true }
  lookout: { system: srs }

variants: { srs: srs }

encounters:
  sneaking_past:
    kind: test
    steps:
      hide: &hide { actor: assassin, opponent: sentry, action: sneak }
      look: &look { actor: lookout, opponent: assassin, action: watch }
    metrics: &noticed
      noticed: { value: look.success, is: rate, about: The lookout notices the assassin. }
  bow: &kill
    kind: test
    distance: 4
    steps:
      hide: *hide
      shoot: { <<: *hide, action: fire_bow }
      look: *look
    metrics:
      <<: *noticed
      damage: { value: defender.damage_dealt, about: Boxes dealt to the sentry. }
  pistol:
    <<: *kill
    steps: { hide: *hide, shoot: { <<: *hide, action: single_shot, weapon: Heavy pistol }, look: *look }
  silenced_pistol:
    <<: *kill
    steps: { hide: *hide, shoot: { <<: *hide, action: single_shot, weapon: Silenced pistol }, look: *look }
