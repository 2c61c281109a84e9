import { expect, test } from 'vitest';
import { attack, brawler, dice, fencer, fight, gunner, melee } from './table.js';

const skills = { unarmed_combat: 2, blades: 4, gymnastics: 5, perception: 7 };
const armed = { skills, weapons: ['Knife'] };
const scores = (played, who) => played.phases().flatMap(([name, score]) => (name === who ? [score] : []));

test.each([
  ['block', { skills }, 8],
  ['parry', armed, 10],
  ['parry', { skills, weapons: [{ like: 'Knife', accessories: 'weapon_focus 2' }] }, 12],
  ['dodge', armed, 11],
])('%s adds its skill to one melee defense under the Physical limit, for 5 initiative', (reaction, build, pool) => {
  const b = { ...build, tactics: [reaction] };
  const played = fight({ a: fencer({}, { count: 2, edge: 4, tactics: ['melee'] }) }, { b });
  expect(played.rolls('defense').map(({ dice, limit }) => [dice, limit])).toEqual([
    [pool, 4],
    [5, undefined],
  ]);
  expect(scores(played, 'b')).toEqual([2]);
});

test('a block needs empty hands, and none of them helps against a shot', () => {
  expect(melee({ defender: armed, reactions: ['block'] }).roll('defense').dice).toBe(6);
  expect(attack({ defender: armed, reactions: ['dodge', 'parry'] }).roll('defense').dice).toBe(6);
});

test('full defense adds Willpower to every defense of the turn, and stacks with a dodge', () => {
  const b = {
    willpower: 5,
    initiative_bonus: 3,
    tactics: [{ do: 'full_defense', when: 'action.attack and scene.turn == 1' }],
  };
  const a = gunner({}, { initiative_bonus: 10, tactics: ['single_shot'] });
  expect(dice(fight({ a }, { b }, {}, { max_turns: 2 }), 'defense')).toEqual([11, 10, 4, 6]);
  expect(melee({ defender: armed, reactions: ['full_defense', 'dodge'] }).roll('defense').dice).toBe(14);
});

test('full defense can be declared as the turn starts, and leaves the phases that remain', () => {
  const played = fight(
    { a: gunner({}, { initiative_bonus: 10, tactics: ['full_defense', 'single_shot'] }) },
    { b: {} },
  );
  expect([played.actions('a'), scores(played, 'a')]).toEqual([['full_defense', 'single_shot'], [7]]);
});

test.each([
  ['agile_defender', 8, undefined],
  ['too_pretty_to_hit', 6, undefined],
  ['acrobatic_defender', 5, 4],
  ['perceptive_defender', 7, 6],
])('%s adds %i in place of Willpower, under Run & Gun', (qualities, added, limit) => {
  const set = { defender: { skills, agility: 8, charisma: 6, logic: 6, qualities }, reactions: ['full_defense'] };
  expect(attack(set, {}, 'run_and_gun').roll('defense')).toMatchObject({ dice: 6 + added, limit });
  expect(attack(set).roll('defense').dice).toBe(9);
});

test('a counterstrike rolls Unarmed Combat and Reaction for 7 initiative, and more hits land a blow', () => {
  const b = brawler({ qualities: 'counterstrike', initiative_bonus: 1, tactics: ['counterstrike'] });
  const played = fight(
    { a: fencer({}, { reaction: 5, edge: 4, body: 9, tactics: ['melee'] }) },
    { b },
    { attack: 1, defense: 3 },
  );
  expect(played.roll('defense')).toMatchObject({ dice: 12, limit: 4 });
  expect([played.state('a', 'stun'), scores(played, 'b')]).toEqual([3 + 2, [1]]);
});

test('a riposte lands the weapon, or costs 2 more damage', () => {
  const answer = (defense) =>
    melee({ defender: { ...armed, qualities: 'riposte' }, reactions: ['riposte'] }, { attack: 2, defense });
  expect([answer(3).roll('defense').dice, answer(3).state('a', 'physical')]).toEqual([7, 4 + 1]);
  expect(answer(1).metrics.damage).toBe(6 + 1 + 2);
});

test('the martial techniques need training', () => {
  const b = brawler({ tactics: ['counterstrike'] });
  expect(() => fight({ a: {} }, { b })).toThrow('knows_counterstrike');
});

test.each([
  [4, [1, 0]],
  [3, [0, 1]],
])('a reversal on %i hits, against a hold made with 4', (hits, subdued) => {
  const b = brawler({ qualities: 'reversal', tactics: ['reversal'] });
  const played = fight({ a: brawler({ edge: 4, tactics: ['subdue'] }) }, { b }, { attack: [4, hits] });
  expect([played.state('a', 'subdued'), played.state('b', 'subdued')]).toEqual(subdued);
});

test.each([
  [4, 0],
  [5, -6],
])('an intercept attacks out of turn, and Body in boxes stops the mover: %i soaked', (soak, advanced) => {
  const a = fencer({}, { edge: 4, tactics: ['intercept', 'melee'] });
  const played = fight({ a }, { b: { tactics: ['withdraw'] } }, { attack: [0, 1], soak });
  expect(played.actions('a')).toEqual(['melee', 'opening', 'intercept', 'melee']);
  expect(played.state('b', 'advanced')).toBe(advanced);
});

test('nobody intercepts while prone', () => {
  const a = fencer({}, { edge: 4, prone: true, tactics: ['intercept', 'melee'] });
  expect(fight({ a }, { b: { tactics: ['withdraw'] } }).actions('a')).not.toContain('intercept');
});

test.each([
  ['duck', {}, 7, 0],
  ['hit_the_dirt', { free_actions: 0 }, 2, 0],
  ['dive_for_cover', {}, 2, 1],
])('%s gets down under suppressive fire', (reaction, more, score, covered) => {
  const a = gunner({}, { edge: 4, tactics: ['suppress'] });
  const played = fight(
    { a },
    { b: { ...more, tactics: [reaction] } },
    { attack: 3 },
    { cover: 'good', variant: 'run_and_gun' },
  );
  expect([played.state('b', 'prone'), played.state('b', 'in_cover'), scores(played, 'b')]).toEqual([
    1,
    covered,
    [score],
  ]);
  expect(played.rolls('dodge_bullets')).toEqual([]);
});

test.each([
  ['pre_emptive_block', { skills }, 2],
  ['pre_emptive_parry', armed, 4],
  ['pre_emptive_dodge', armed, 5],
])('%s adds its skill to every defense of the turn, for 5 initiative', (action, build, added) => {
  const b = { ...build, initiative_bonus: 9, tactics: [action] };
  const played = fight(
    { a: gunner({}, { count: 2, tactics: ['single_shot'] }) },
    { b },
    {},
    { variant: 'run_and_gun' },
  );
  expect([dice(played, 'defense'), scores(played, 'b')]).toEqual([
    [6 + added, 5 + added],
    [16, 1],
  ]);
  expect(() => fight({ a: {} }, { b })).toThrow('run_and_gun');
});
