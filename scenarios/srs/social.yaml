title: Talking one's way in, under SRS
about: A face in an ever more alien subculture. Etiquette wears the penalty down, and intimidation ignores it.
parameters:
  gap: [0, 3, 6]

builds:
  face:
    system: srs
    attributes: { charisma: 5, intelligence: 4, strength: 2 }
    skills: { talking: 5, etiquette: 4 }
    culture_gap: $gap
  clerk:
    system: srs
    attributes: { willpower: 4 }
    skills: { talking: 3 }

variants: { srs: srs }

encounters:
  negotiation:
    kind: test
    actor: face
    opponent: clerk
    steps:
      arrive: { action: blend_in }
      haggle: { action: negotiate }
    metrics:
      success: { value: haggle.success, is: rate, about: The face gets the better deal. }
      status_quo: { value: haggle.net_hits == 0, is: rate, about: The negotiation is a tie. }
  con:
    kind: test
    actor: face
    opponent: clerk
    steps:
      arrive: { action: blend_in }
      tall_story: { action: con, dice: -2 }
    metrics:
      success: { value: tall_story.success, is: rate, about: The clerk believes it. }
      suspicion: { value: defender.wary, is: rate, about: The clerk sees through it. }
  intimidation:
    kind: test
    actor: face
    opponent: clerk
    steps:
      threaten: { action: intimidate }
      draw_a_knife: { action: raise_threat, dice: 3, when: not threaten.success }
    metrics:
      success: { value: defender.pressure > 0, is: rate, about: The clerk gives in at either step. }
  seduction: { kind: test, actor: face, opponent: clerk, action: seduce }
  winning_over: { kind: test, actor: face, opponent: clerk, action: win_over }
