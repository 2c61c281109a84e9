import { expect, test } from 'vitest';
import { attack, fight, gunner, valueOf } from './table.js';

test('a track is 8 and half the attribute, rounded up', () => {
  expect([valueOf('physical_boxes', { body: 5 }), valueOf('stun_boxes', { willpower: 2 })]).toEqual([11, 9]);
});

test.each([
  [{ physical: 2, stun: 2 }, 0],
  [{ physical: 3, stun: 6 }, 3],
  [{ physical: 4, qualities: 'high_pain_tolerance 2' }, 0],
])('each track costs a die for every 3 boxes, on attack and defense: %o', (hurt, lost) => {
  const shot = attack({ attacker: gunner({}, hurt), defender: hurt });
  expect([shot.roll('attack').dice, shot.roll('defense').dice]).toEqual([12 - lost, 6 - lost]);
});

test('a full track drops, and every 2 excess Stun make 1 Physical', () => {
  const shot = attack({ attacker: gunner({ damage: '14S' }) }, { attack: 1 });
  expect([shot.state('b', 'stun'), shot.state('b', 'physical'), shot.metrics.drop]).toEqual([10, 2, 1]);
});

test('overflow of more than Body is death', () => {
  const dead = (hits) => attack({ metrics: { dead: 'defender.dead' } }, { attack: hits }).metrics.dead;
  expect([dead(5), dead(6)]).toEqual([0, 1]);
});

test('overflow grows by a box every Body minutes', () => {
  const a = gunner({ ammo: 1 }, { tactics: [{ do: 'single_shot', target: 'b' }] });
  const boxes = (max_turns) =>
    fight({ a }, { b: { body: 1 }, c: {} }, { attack: 1 }, { max_turns }).history('b', 'physical');
  expect([boxes(21), boxes(70)]).toEqual([
    [9, 10],
    [9, 10, 11],
  ]);
});
