import { expect, test } from 'vitest';
import { dice, fight, gunner, native } from './table.js';

test('initiative is Quickness, half of Intelligence rounded up and a die, and exactly 10 is one pass', () => {
  const phases = (pips) => fight({ a: native({ quickness: 4 }) }, { b: native() }, { initiative: [pips, 1] }).phases();
  expect(phases(4)).toEqual([
    ['a', 10],
    ['b', 6],
  ]);
  expect(phases(5)).toEqual([
    ['a', 11],
    ['b', 6],
    ['a', 1],
  ]);
});

const waiting = gunner('Heavy pistol', { tactics: ['delay'] }, { quickness: 6 });
const shooting = gunner('Heavy pistol', { tactics: ['single_shot'] });

test('a delayed attack comes before the attack that sets it off, at no penalty', () => {
  const played = fight({ a: waiting }, { b: shooting });
  expect(played.rolls('attack').map(({ who, dice }) => [who, dice])).toEqual([
    ['a', 12],
    ['b', 11],
  ]);
});

test('whoever a delayed attack drops does not get to attack', () => {
  const played = fight({ a: waiting }, { b: shooting }, { attack: 5 });
  expect([played.metrics['down.b'], played.metrics['damage_taken.a']]).toEqual([1, 0]);
});

test.each([
  [{ draw: 5, counter_draw: 2 }, ['b', 'a']],
  [{ draw: 2, counter_draw: 5 }, ['a', 'b']],
  [{ draw: 3, counter_draw: 3, coin: 4 }, ['b', 'a']],
])('in a stand-off the higher die gets off first: %j', (script, order) => {
  const played = fight({ a: waiting }, { b: { ...shooting, tactics: ['delay'] } }, script);
  expect(played.rolls('attack').map(({ who }) => who)).toEqual(order);
});

test('the slower party of a stand-off pays 5 for full defense', () => {
  const a = { ...waiting, tactics: [{ do: 'full_defense', when: 'action.attack' }, 'delay'] };
  const played = fight({ a }, { b: { ...shooting, tactics: ['delay'] } }, { draw: 5 });
  // On a score of 9, the usual 10 could not be paid.
  expect([played.phases()[0], dice(played, 'defense', 'a')]).toEqual([['a', 9], [12]]);
});
