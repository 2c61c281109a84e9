about: Every three boxes of Matrix damage cost a die on Matrix actions and defenses.
modifiers:
  matrix.condition:
    matrix_wounds: -floor(matrix_damage / 3)
