title: Single attacks of every other kind
variants: { sr5: sr5, srs: srs }
encounters:
  blade: { kind: attack, attacker: adept, defender: organized_crime, action: melee, reactions: parry }
  spell: { kind: attack, attacker: mage, defender: samurai, action: cast, weapon: Lightning Bolt, distance: 12 }
