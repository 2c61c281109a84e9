// What `nethits init` writes.

const HOUSE_RULE = `title: Do wounds that bite sooner change who wins?
trials: 20000

# The first variant is the baseline. To find a rule to change: nethits rules --search wounds
variants:
  book: sr5
  house_rule:
    extends: sr5
    rules:
      wounds.boxes_per_die: 2         # the book says 3
      # damage.value: inherited + 1   # "inherited" is the formula being replaced

# To use a character of your own:  runner: { from: my-runner.chum5 }
builds:
  runner:
    attributes: { body: 5, agility: 5, reaction: 6, intuition: 4 }   # the rest are 3
    skills: { automatics: 6 }
    initiative_dice: 2
    armor: 12
    weapons: [AK-97]
    tactics: [burst, take_aim]        # a priority list; leave it out for competent defaults
  guard:
    attributes: { body: 4, agility: 4, reaction: 4 }
    skills: { automatics: 5 }
    armor: 12
    weapons: [HK-227]
    tactics: [burst, take_aim]

encounters:
  firefight:
    kind: fight
    distance: 10                      # metres
    sides:
      runners: [runner]
      security: [{ build: guard, count: 3 }]
`;

const ENCOUNTER = `title: How many guards make a fair fight?
trials: 10000

# A list or range is swept: each value gets its own results.
parameters:
  guards: [2, 4, 6]

# To use a character of your own:  hero: { from: hero.chum5 }
builds:
  hero:
    like: samurai                     # the shipped builds: nethits rules --search "catalogue builds"
    tactics: [burst, reload, take_aim]   # a priority list; leave it out for competent defaults
  guard:
    attributes: { body: 4, agility: 4, reaction: 4 }   # the rest are 3
    skills: { automatics: 6 }
    armor: 12
    weapons:
      - { name: SMG, class: smg, damage: 8P, ap: -1, accuracy: 5, modes: SA/BF }
    tactics: [burst, take_aim]

encounters:
  ambush:
    kind: fight
    distance: 10                      # metres
    sides:
      runners: [hero]
      guards: [{ build: guard, count: $guards }]
`;

export const STARTERS: Record<string, string> = { 'house-rule': HOUSE_RULE, encounter: ENCOUNTER };
