// Random builds and house rules that are all legal.
import fc from 'fast-check';

const between = (min, max) => fc.integer({ min, max });
const rated = (names, min, max) => fc.record(Object.fromEntries(names.map((name) => [name, between(min, max)])));

const gun = fc.record({
  name: fc.constant('Gun'),
  class: fc.constantFrom('smg', 'assault_rifle', 'machine_pistol'),
  damage: fc.tuple(between(4, 13), fc.constantFrom('P', 'S', 'S(e)', 'P(f)')).map((code) => code.join('')),
  ap: between(-5, 2),
  accuracy: between(3, 8),
  modes: fc.constant('SA/BF/FA'),
  recoil_compensation: between(0, 3),
});

export const build = fc.record({
  attributes: rated(['body', 'agility', 'reaction', 'strength', 'willpower', 'intuition', 'edge'], 1, 7),
  skills: rated(['automatics', 'unarmed_combat'], 0, 7),
  armor: between(0, 18),
  initiative_dice: between(1, 4),
  weapons: fc.tuple(gun),
});

const RULES = {
  'damage.value': ['inherited + 2', 'ceil(inherited / 2)', 'inherited + attack.glitch'],
  'attack.limit': ['none', 3],
  'attack.explode': [true],
  'defense.pool': ['inherited - 2', 'floor(inherited * 1.5)'],
  'defense.automatic': [1],
  'soak.hit_on': [4, 6],
  'soak.automatic': ['floor(defender.body / 3)'],
  'wounds.penalty': [0, 'floor((physical + stun) / 2)'],
  'initiative.pass_cost': [5, 15, 'none'],
  'phase.attacks': [2],
};

export const overlay = fc
  .record(Object.fromEntries(Object.entries(RULES).map(([rule, formulas]) => [rule, fc.constantFrom(...formulas)])), {
    requiredKeys: [],
  })
  .map((rules) => ({ extends: 'sr5', rules }));

export const distance = between(1, 40);
