// What `nethits init` writes.

const HOUSE_RULE = `title: Do wounds that bite sooner change who wins?
trials: 20000

# The first variant is the baseline. Find a rule to change with: nethits rules --search wounds
variants:
  book: sr5
  house_rule:
    extends: sr5
    rules:
      wounds.boxes_per_die: 2           # the book says 3
      # damage.value: inherited + 1     # "inherited" is the formula being replaced

# These builds ship with nethits. For your own: nethits import my.chum5 --out party.yaml
# include: party.yaml
encounters:
  firefight:
    kind: fight
    distance: 15
    sides:
      runners: [samurai, face]
      security: [{ build: corporate_security, count: 4 }]
`;

const ENCOUNTER = `title: How many guards make a fair fight?
trials: 10000

# A list or range is swept: each value gets its own results.
parameters:
  guards: [2, 4, 6]

builds:
  # To use a character file instead:  hero: { from: hero.chum5 }
  hero:
    attributes: { body: 5, agility: 6, reaction: 6, intuition: 4 }   # the rest are 3
    skills: { automatics: 6 }
    initiative_dice: 2
    armor: 12
    weapons: [Ares Alpha]               # see: nethits rules --search "catalogue weapons"
  guard:
    attributes: { body: 4, agility: 4, reaction: 4 }
    skills: { automatics: 4 }
    armor: 9
    weapons:
      - { name: SMG, class: smg, damage: 7P, ap: 0, accuracy: 5, modes: SA/BF }

encounters:
  ambush:
    kind: fight
    distance: 15                        # metres
    cover: partial
    sides:
      runners: [hero, face]
      guards: [{ build: guard, count: $guards }]
`;

export const STARTERS: Record<string, string> = { 'house-rule': HOUSE_RULE, encounter: ENCOUNTER };
