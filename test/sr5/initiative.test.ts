import { expect, test } from 'vitest';
import { means } from '../support/play.js';
import { fight, gunner } from './table.js';

const order = (played) => played.phases().map(([who]) => who);

test('scores of 25 and 11 give phases at 25, 11, 15, 1 and 5', () => {
  const played = fight({ a: { initiative_bonus: 18 } }, { b: { initiative_bonus: 4 } });
  expect(played.phases().map(([, score]) => score)).toEqual([25, 11, 15, 1, 5]);
});

test.each([
  [{ reaction: 9, initiative_dice: 3 }, 3, 160 / 216],
  [{ reaction: 6 }, 2, 5 / 6],
])('the published chance of another pass: %o reaches %i', async (build, passes, chance) => {
  const idle = { tactics: [{ do: 'drop_prone', when: false }] };
  const sides = { a: [{ name: 'a', ...build, ...idle }], b: [{ name: 'b', ...idle, reaction: 0 }] };
  const metrics = { reached: `scene.passes >= ${passes}` };
  const { reached } = await means({ kind: 'fight', max_turns: 1, sides, metrics });
  expect(Math.abs(reached - chance)).toBeLessThan(0.012);
});

test('at most five dice are rolled, afresh every turn', () => {
  const rolled = fight({ a: { initiative_dice: 7 } }, { b: {} }, {}, { max_turns: 2 }).rolls('initiative', 'a');
  expect(rolled.map(({ dice }) => dice)).toEqual([5, 5]);
});

test('ties go by Edge, then Reaction', () => {
  expect(order(fight({ a: { reaction: 4, intuition: 2 } }, { b: { edge: 4 } }))).toEqual(['b', 'a']);
  expect(order(fight({ a: {} }, { b: { reaction: 4, intuition: 2 } }))).toEqual(['b', 'a']);
});

test('a wound lowers the score at once, and reorders the pass', () => {
  const a = gunner({}, { reaction: 6, tactics: [{ do: 'single_shot', target: 'b' }] });
  const played = fight({ a }, { b: { reaction: 4 }, c: {} }, { attack: 1, soak: 3 });
  expect(played.phases()).toEqual([
    ['a', 10],
    ['c', 7],
    ['b', 6],
  ]);
});
