about: Spirits lose immunity to normal weapons, and get ordinary armor of twice their Force.
only: spirit
rules:
  immunity.armor: 0
  armor: 2 * force
