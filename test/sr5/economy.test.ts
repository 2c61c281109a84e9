import { expect, test } from 'vitest';
import { dice, fencer, fight, gunner } from './table.js';

const actions = (tactics) => fight({ a: gunner({}, { willpower: 9, tactics }) }, { b: {} }).actions('a');

test('a phase is a free action and two simple ones, or a complex one', () => {
  expect(actions(['drop_prone', 'take_aim'])).toEqual(['drop_prone', 'take_aim', 'take_aim']);
  expect(actions(['long_burst', 'take_aim'])).toEqual(['long_burst']);
});

test('a phase has only one attack', () => {
  expect(actions(['single_shot', 'take_aim'])).toEqual(['single_shot', 'take_aim']);
});

test.each([
  [9, [], 1],
  [10, ['full_defense'], 0],
  [11, ['full_defense'], 1],
])('on a score of %i, an interrupt must be affordable, and costs the phase only at 0', (score, taken, phases) => {
  const b = { initiative_bonus: score - 7, tactics: ['full_defense'] };
  const played = fight({ a: {} }, { b });
  expect(played.actions('b')).toEqual(taken);
  expect(played.phases().filter(([who]) => who === 'b')).toHaveLength(phases);
});

test('a delayed blow braces against a charge for +1, and is struck at -1', () => {
  const a = fencer({}, { edge: 4, tactics: ['delay'] });
  const played = fight({ a }, { b: fencer({}, { tactics: ['melee', 'run'] }) }, {}, { distance: 10 });
  expect(dice(played, 'defense', 'a')).toEqual([7]);
  expect(dice(played, 'attack', 'a')).toEqual([11]);
});
