import { expect, test } from 'vitest';
import { chain, dice, fight, native, sorcerer, step } from './table.js';

const medic = (more = {}) => native({}, { skills: { biotech: 4 }, ...more });
const hurt = (physical, more = {}) => native({}, { physical, ...more });

test('rest rolls Body and Willpower, then a die an hour, and each hit heals a box', () => {
  const played = step({ action: 'rest', max_rolls: 8 }, native({}, { stun: 4 }), native(), {
    test: [2, { hits: 0, glitch: true }, 1],
  });
  expect([dice(played, 'test'), played.history('we', 'stun'), played.metrics.success]).toEqual([
    [6, 1, 1, 1],
    [2, 1, 0],
    1,
  ]);
});

test.each([
  [5, 'none', [6, 1]],
  [6, 'none', [0]],
  [6, 'ward', [7, 2]],
  [10, 'ward', [0]],
  [10, 'intensive_care', [8, 3]],
])('%i Physical boxes with care %s roll %j', (boxes, hospital, pools) => {
  expect(dice(step({ action: 'rest', max_rolls: 2 }, hurt(boxes), native(), {}, { hospital }), 'test')).toEqual(pools);
});

test.each([
  [11, 6],
  [8, 3],
  [5, 1],
  [2, 0],
])('first aid takes %i boxes no lower than %i', (boxes, left) => {
  expect(step({ action: 'first_aid' }, medic(), hurt(boxes), { first_aid: 7 }).state('they', 'physical')).toBe(left);
});

test('each box takes a complex action, and treatment that is broken off heals in part', () => {
  const a = medic({ weapons: ['Light pistol'], tactics: ['first_aid', 'single_shot'] });
  const played = fight({ a, b: hurt(8) }, { c: native() }, { first_aid: 3 }, { max_turns: 4 });
  expect(played.actions('a')).toEqual(['first_aid', 'single_shot']);
  expect(step({ action: 'first_aid', rounds: 2 }, medic(), hurt(8), { first_aid: 4 }).state('they', 'physical')).toBe(
    6,
  );
});

test.each([
  [{}, {}, 13],
  [{ wifi: false }, {}, 10],
  [{}, { tags: 'awakened' }, 12],
  [{}, { tags: 'awakened', skills: { sorcery: 1 } }, 11],
])('a rating 6 medkit with %j on %j makes 7 dice %i', (state, patient, pool) => {
  expect(
    step({ action: 'first_aid' }, medic({ medkit: 6, ...state }), hurt(5, patient), {}, { care: 'street' }).roll(
      'first_aid',
    ).dice,
  ).toBe(pool);
});

test('a medkit alone rolls its rating', () => {
  expect(step({ action: 'unattended_medkit' }, medic({ medkit: 4 }), hurt(5)).roll('medkit_alone').dice).toBe(4);
});

test('a spell after first aid heals one more wound level, at a die less for each 2 Essence lost', () => {
  const healer = sorcerer('Heal');
  const steps = { aid: { action: 'first_aid' }, spell: { action: 'heal' } };
  const played = chain(steps, healer, hurt(8, { augmentations: 'reflex_booster 3' }), {
    first_aid: 6,
    casting: 6,
    drain: 9,
  });
  expect([played.history('they', 'physical'), played.roll('casting').dice]).toEqual([[3, 1], 10]);
});

test('first aid does nothing after a spell, or a second time', () => {
  const after = (action) =>
    chain({ first: { action }, aid: { action: 'first_aid' } }, sorcerer('Heal'), hurt(8), {
      first_aid: 1,
      casting: 1,
      drain: 9,
    });
  expect([after('heal').state('they', 'physical'), after('first_aid').state('they', 'physical')]).toEqual([7, 7]);
});

test('a healing spell that is broken off loses a hit for each round short', () => {
  expect(
    step({ action: 'heal', rounds: 4 }, sorcerer('Heal'), hurt(9), { casting: 5, drain: 9 }).state('they', 'physical'),
  ).toBe(6);
});

test('a healing spell that is broken off drains as one of the smaller Force', () => {
  const drain = (rounds) =>
    step({ action: 'heal', rounds }, sorcerer({ like: 'Heal', force: 10 }), hurt(9), { casting: 1 }).values(
      'drain.value',
    );
  expect([drain(10), drain(7), drain(2)]).toEqual([[10 - 4], [7 - 4], [2]]);
});
