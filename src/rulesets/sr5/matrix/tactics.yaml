# The default decker. A line whose action a ruleset lacks is skipped, and parts add their own actions to these lists.
define:
  patience: { value: 6, is: stat, min: 1, about: Failed tests on one step before the default decker gives up. }
  reboots: { value: 1, is: stat, min: 0, about: Times that it reboots to clear its Overwatch Score. After that it presses on. }
  reboot_at: { value: overwatch.limit - 6, is: stat, about: The score at which it reboots. }
  bails_at: { value: 3, is: stat, about: It gives up with this few boxes left on its deck or body. }
  reconfigures: { value: true, is: stat, about: Whether it moves its best Matrix attribute to where the next action needs it. }
  checks_for_bombs: { value: true, is: stat, about: Whether it looks at a file before using it. }

  tactics.beaten:
    value: scene.failures >= patience or matrix.boxes_left <= bails_at or boxes_left <= bails_at or goal.destroyed
    about: Whether the job is no longer worth it.
  tactics.too_hot:
    value: reboots_made < reboots and overwatch.known >= reboot_at and not link_locked
    about: Whether to reboot before GOD arrives.
  tactics.stuck: { value: matrix.fresh and not matrix.waiting, about: Whether nothing that it could do now or later helps. }
  tactics.swaps: { value: reconfigures and matrix.fresh, about: Whether to reconfigure before an action. }
  tactics.margin: { value: matrix.test.pool - defender.matrix.defense.pool, about: The dice by which it outrolls the defender in the action under way. }
  tactics.marks_wanted: { value: "if(objective.venue == nobody or inside == objective.venue, objective.access_needed - access, 1)", about: The further marks that the step needs. }
  tactics.reach_for_two: { value: tactics.marks_wanted >= 2 and tactics.margin >= access.penalty_for_two + 2, about: Whether to try for two marks. }
  tactics.reach_for_all: { value: tactics.marks_wanted >= 3 and tactics.margin >= access.penalty_for_all + 2, about: Whether to try for full access. }
  tactics.reroll_pays:
    value: roll.matrix.test and matrix.hits_short > 0 and hits + matrix.hits_short <= roll.limit and roll.misses >= 3 * matrix.hits_short
    about: Whether rerolling the misses of a failed Matrix test is likely to save it.

tactics:
  specialists: [inherited, { use: decking, when: decker }]
  decking:
    - use: matrix_reactions
    - { use: intrusion, when: scene.hack and side.intruders and not offline }
    - { use: cybercombat, when: not (scene.hack and side.intruders) }
  matrix_reactions:
    - { do: second_chance, when: tactics.reroll_pays }
    - { do: full_matrix_defense, when: matrix.waiting }

  cybercombat:
    - { do: data_spike, target: enemy_decker }
    - { do: matrix_perception, target: unseen_decker }
    - { do: data_spike, target: enemy_gun, when: scene.fight }
    - { do: data_spike, when: scene.fight and defender.vehicle }
    - { do: switch_to_ar, when: scene.fight and matrix.fresh }

  intrusion:
    - { use: get_out, when: giving_up or objective.to_leave }
    - { use: carry_on, when: not (giving_up or objective.to_leave) }
  get_out:
    - { do: exit_host, when: not giving_up and not awaited_by_god }
    - { do: switch_to_ar, when: giving_up or awaited_by_god }
    - { do: jack_out, when: link_locked or matrix.fresh or (mode == 0 and (giving_up or awaited_by_god)) }
  carry_on:
    - { do: give_up, when: tactics.beaten }
    - { use: cool_off, when: tactics.too_hot }
    - { use: work, when: not tactics.too_hot }
  cool_off: [switch_to_ar, { do: reboot_deck, when: mode == 0 }, { do: give_up, when: tactics.stuck }]
  work:
    - { do: switch_to_vr, when: interface > 0 }
    - { use: spike, target: enemy_decker }
    - { use: pursue, when: not matrix.waiting }
    - { do: hide, target: inside, when: matrix.waiting and matrix.hunted }
    - { do: give_up, when: tactics.stuck }
  pursue:
    - { use: get_inside, target: objective.venue, when: inside != defender }
    - { use: take_step, target: goal, when: objective.venue == nobody or inside == objective.venue }
  get_inside:
    - exit_host
    - enter_host
    - invite_mark
    - { use: get_access, when: inside == nobody and access < access.to_enter }

  take_step:
    - { use: look, when: objective.to_find or not matrix.sees }
    - { use: act_on_goal, when: not objective.to_find and matrix.sees }
  look:
    - use: favor_data_processing
    - { do: matrix_search, when: objective.to_find }
    - { do: matrix_perception, when: not (objective.to_find and defender.file) }
  act_on_goal:
    - { use: spike, when: objective.to_brick }
    - { use: spoof, when: objective.to_control and spoof_command.allowed }
    - { use: use_access, when: not objective.to_brick and not (objective.to_control and spoof_command.allowed) }
  use_access:
    - { use: get_access, when: access < objective.access_needed }
    - { use: work_on_file, when: defender.file and access >= objective.access_needed and (objective.to_crack or objective.to_copy or objective.to_edit) }
    - { do: control_device, when: objective.to_control }
    - { do: snoop, when: objective.to_snoop }
    - { do: trace_icon, when: objective.to_trace }
    - { do: format_device, when: objective.to_format }
    - { do: reboot_device, when: objective.to_reboot }
  work_on_file:
    - { use: crack, when: defender.protection > 0 }
    - { use: use_file, when: defender.protection == 0 }
  use_file:
    - use: favor_data_processing
    - { do: matrix_perception, when: checks_for_bombs and not defender.examined }
    - { do: disarm_data_bomb, when: defender.examined }
    - edit_file

  get_access:
    - { use: change_grid, when: grid.crossing and grid.crossing_penalty > 0 }
    - { use: force_entry, target: access.door, when: scene.approach.loud }
    - { use: sneak_in, target: access.door, when: scene.approach.quiet }
  change_grid:
    - { do: grid_hop, when: defender.root.on_grid > 0 }
    - { do: force_grid, when: scene.approach.loud and defender.root.on_grid > 0 }
    - { do: sneak_onto_grid, when: defender.root.on_grid > 0 }
  force_entry:
    - { do: raise_attack, target: self, when: tactics.swaps }
    - { do: brute_force, with: three_marks, when: tactics.reach_for_all }
    - { do: brute_force, with: two_marks, when: tactics.reach_for_two }
    - brute_force
  sneak_in:
    - { do: raise_sleaze, target: self, when: tactics.swaps }
    - { do: hack_on_the_fly, with: three_marks, when: tactics.reach_for_all }
    - { do: hack_on_the_fly, with: two_marks, when: tactics.reach_for_two }
    - hack_on_the_fly

  spike: [{ do: raise_attack, target: self, when: tactics.swaps }, data_spike]
  crack: [{ do: raise_attack, target: self, when: tactics.swaps and matrix.has_limits }, crack_file]
  spoof: [{ do: raise_sleaze, target: self, when: tactics.swaps and matrix.has_limits }, spoof_command]
  favor_data_processing: [{ do: raise_data_processing, target: self, when: tactics.swaps and matrix.has_limits }]
