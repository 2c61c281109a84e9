import { expect, test } from 'vitest';
import { dice, fencer, fight, melee, native } from './table.js';

test('Close Combat and Strength, with no limit', () => {
  const blow = melee({}, { attack: 10 });
  expect([blow.roll('attack').dice, blow.values('damage.value')]).toEqual([11, [17]]);
});

test('each friend in the melee adds a die, up to 4', () => {
  const played = fight({ a: fencer('Sword', { count: 6, tactics: ['melee'] }) }, { b: native() }, {}, { distance: 1 });
  expect(dice(played, 'attack')).toEqual([11, 12, 13, 14, 15, 15]);
});

test('running costs 2 dice in melee too', () => {
  expect(melee({ attacker: fencer('Sword', { on_the_run: true }) }).roll('attack').dice).toBe(9);
});

const wrestle = (tactics) =>
  fight(
    { a: fencer('Unarmed', { initiative_bonus: 1, tactics }) },
    { b: native({}, { tactics: ['escape'] }) },
    { attack: 3, defense: 2, escape: 2 },
    { distance: 1, max_turns: 2 },
  );

test('one net hit subdues, and the grip of all the hits is worn down over passes', () => {
  expect(wrestle(['subdue']).history('b', 'grip')).toEqual([1, 3, 1, 0]);
});

test('a simple action restores the grip', () => {
  const played = wrestle(['subdue', 'reaffirm_hold']);
  expect([played.history('b', 'grip').slice(-3), played.state('b', 'subdued')]).toEqual([[1, 3, 1], 1]);
});
