parts:
  free_silent_running:
    about: Running silent costs no dice.
    rules: { matrix.silent_penalty: 0 }

  network_silence:
    about: A whole PAN runs silent, or none of it does.
    rules: { matrix.silent: "if(root.persona, root.silent, inherited)" }

  spot_all_at_once:
    about: One Matrix Perception roll is set against every icon that is running silent.
    actions:
      spot_another:
        about: Another silent icon rolls against the same hits.
        against: matrix.defense
        succeeds: matrix.succeeds
        on_success: { add: defender.spotted }
    triggers:
      spot_the_rest:
        on: after_action
        of: matrix_perception
        effects: { resolve: spot_another, on: each, for: enemies, where: "each != defender and not matrix.sees(self, each)" }

  stealth_tags:
    about: A stealth tag resists Matrix Perception with 10 dice.
    rules: { matrix.concealment: "if(stealth_tag, 10, inherited)" }
