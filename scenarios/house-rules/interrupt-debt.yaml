about: Interrupts stay available at initiative 0, and what cannot be paid comes off the next turn's score.
rules:
  interrupt.affordable: true
  initiative.carries_debt: true
