about: Two pistols fire as one weapon, in bursts, with the worse of each statistic. The first one's clip stands for both.
actions:
  paired_burst:
    about: Three rounds from two pistols.
    like: shoot
    cost: simple
    uses: inherited and weapon.pistol and count(weapons, each.pistol) > 1
    rules:
      action.rounds: 3
      range.band: highest(weapons, each.pistol * ((distance > each.short) + (distance > each.medium) + (distance > each.long)))
    modifiers:
      attack.limit: lowest(weapons, if(each.pistol, each.accuracy, none)) - weapon.accuracy
      damage.base: lowest(weapons, if(each.pistol, each.damage, none)) - weapon.damage
      damage.ap: -lowest(weapons, if(each.pistol, -each.ap, none)) - weapon.ap
      recoil.compensation: lowest(weapons, if(each.pistol, each.recoil_compensation, none)) - weapon.recoil_compensation
