about: Shadowrun S, the Simplified System. Where it is silent, SR5 applies.
extends:
  - sr5
  - srs_conversion
  - srs_initiative
  - srs_dodge
  - srs_damage
  - srs_soak
  - srs_wounds
  - srs_ranged
  - srs_melee
  - srs_elements
  - srs_objects
  - srs_magic
  - srs_spirits
  - srs_matrix
  - srs_legwork
  - srs_downtime
