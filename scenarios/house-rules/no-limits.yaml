about: No roll has a limit. The Physical limit still decides knockdown.
rules:
  dice.limit: none
