import { expect, test } from 'vitest';
import { brawler, dice, fight, gunner, melee } from './table.js';

/** `a` takes hold with 3 net hits in the first turn, and follows up in the second. */
const hold = (next, script = {}, b = {}) =>
  fight(
    { a: brawler({ edge: 4, tactics: [...next, { do: 'subdue', when: 'scene.turn == 1' }] }) },
    { b },
    { attack: 3, ...script },
    { max_turns: 2 },
  );

test('Strength and net hits over the Physical limit take hold, with no damage', () => {
  const grab = (hits) => melee({ attacker: brawler(), action: 'subdue' }, { attack: hits });
  expect([grab(1).state('b', 'subdued'), grab(2).state('b', 'subdued'), grab(2).metrics.damage]).toEqual([0, 1, 0]);
});

test('the subdued cannot attack, and count as prone', () => {
  expect(hold(['maintain_hold'], {}, gunner({}, { tactics: ['single_shot'] })).actions('b')).toEqual([]);
  const blow = melee({ defender: { subdued: true } });
  expect([blow.roll('attack').dice, blow.roll('defense').dice]).toEqual([13, 4]);
});

test('a hold takes a complex action in every phase', () => {
  expect([hold(['maintain_hold']).state('b', 'subdued'), hold([]).state('b', 'subdued')]).toEqual([1, 0]);
});

test('escaping takes Unarmed Combat and Strength against the net hits', () => {
  const played = hold(['maintain_hold'], { escape: [2, 3] }, brawler({ tactics: ['escape'] }));
  expect(played.rolls('escape').map(({ dice, limit }) => [dice, limit])).toEqual(Array(2).fill([12, 4]));
  expect(played.history('b', 'subdued')).toEqual([1, 0]);
});

test('a better grip is rolled from a superior position, and can be won or lost', () => {
  const won = hold(['tighten_grip'], { attack: [3, 2] });
  expect([dice(won, 'attack'), won.history('b', 'grip')]).toEqual([
    [12, 12 + 2 + 1],
    [3, 5],
  ]);
  expect(hold(['tighten_grip'], { attack: [3, 1], defense: [0, 3] }).history('b', 'grip')).toEqual([3, 1]);
});

test('squeezing deals Strength in Stun with no attack test, and armor applies', () => {
  const played = hold(['squeeze'], { soak: 1 }, { armor: 6 });
  expect([dice(played, 'attack'), dice(played, 'soak'), played.state('b', 'stun')]).toEqual([[12], [9], 2]);
});

test('the held can be knocked down', () => {
  const played = hold(['throw_down']);
  expect([played.state('b', 'prone'), played.state('b', 'subdued')]).toEqual([1, 1]);
});
