about: The Physical limit is a third of Body, Agility, Reaction and Strength together.
rules:
  limits.physical_base: ceil((body + agility + reaction + strength) / 3)
