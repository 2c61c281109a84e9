about: Recoil is totalled over a phase, applies to every attack in it, then resets.
define:
  recoil.to_come:
    value: attack.rounds * max(0, min(phase.attacks - attacks_made, floor(simple_actions / simple.length)))
    about: Rounds still to be fired in this phase. A shooter who may fire again is taken to do so, in the same mode.
rules:
  recoil.penalty: if(recoil.builds, max(0, recoil.rounds + attack.rounds + recoil.to_come - recoil.compensation), 0)
  recoil.resets: false
triggers:
  settle_recoil: { about: Recoil ends with the phase., on: phase_end, effects: { set: recoil.rounds, to: 0 } }
