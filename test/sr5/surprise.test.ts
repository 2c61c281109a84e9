import { expect, test } from 'vitest';
import { attack, dice, fight, gunner } from './table.js';

const ambush = (b, surprise, more = {}) =>
  fight(
    { a: gunner({ modes: 'SS' }, { initiative_bonus: 10, tactics: ['single_shot'] }) },
    { b: { surprise: 'unready', initiative_bonus: 8, ...b } },
    { surprise },
    more,
  );
const scores = (played) => played.phases().flatMap(([who, score]) => (who === 'b' ? [score] : []));

test('the test is Reaction and Intuition, with 3 more if alerted and 6 in ambush', () => {
  expect(['unready', 'alerted', 'ambushing'].map((surprise) => ambush({ surprise }, 3).roll('surprise').dice)).toEqual([
    6, 9, 12,
  ]);
});

test('under 3 hits cost 10 initiative, and defense and interrupts until the next phase', () => {
  const failed = ambush({ initiative_bonus: 13, tactics: [{ do: 'full_defense', when: 'action.attack' }] }, 2);
  expect([dice(failed, 'defense'), scores(failed), failed.actions('b')]).toEqual([[0, 6], [10], []]);
  expect(scores(ambush({}, 3))).toEqual([15, 5]);
});

test('a critical glitch costs 10 more and the first phase', () => {
  const played = ambush({ initiative_bonus: 18, tactics: ['drop_prone'] }, { hits: 0, glitch: true });
  expect([scores(played), played.actions('b')]).toEqual([[5], []]);
});

test('Edge keeps the defense but not the initiative', () => {
  const played = ambush({ tactics: ['shake_off_surprise'] }, 0);
  expect([dice(played, 'defense')[0], scores(played)]).toEqual([6, [5]]);
});

test('the unaware roll only their cover', () => {
  expect(attack({ defender: { unaware: true }, cover: 'partial' }).roll('defense').dice).toBe(2);
});
