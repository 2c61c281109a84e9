import { expect, test } from 'vitest';
import { attack, fight, native, read } from './table.js';

test("all the attacker's hits add to damage, after the limit", () => {
  expect(attack({}, { attack: 7, defense: 4 }).values('damage.value')).toEqual([12]);
});

test('soak is twice Body and armor, whatever the wounds, with no automatic hits from hardened armor', () => {
  const defender = native({ body: 4 }, { armor: 3, hardened_armor: 2, physical: 6 });
  expect(attack({ defender }, { attack: 1 }).roll('soak')).toMatchObject({ dice: 13, hits: 0 });
});

test.each([
  [8, 0],
  [9, 8],
])('8 damage against armor %i is %i Stun', (armor, stun) => {
  expect(attack({ defender: native({}, { armor }) }, { attack: 1 }).metrics.stun).toBe(stun);
});

test.each([
  [5, 0],
  [4, 1],
])('more boxes than Body knock down: %i hits on soak', (soak, knockdown) => {
  expect(attack({}, { attack: 1, soak }).metrics.knockdown).toBe(knockdown);
});

test('standing up is a simple action with no test', () => {
  const played = fight({ a: native({}, { prone: true, physical: 3, tactics: ['stand_up'] }) }, { b: native() });
  expect([played.history('a', 'prone'), played.rolls('stand_up')]).toEqual([[0], []]);
});

test.each([
  [1, 0, 1],
  [2, 0, 1],
  [3, 0, 3],
  [5, 0, 3],
  [6, 0, 6],
  [9, 3, 9],
])('%i Physical and %i Stun cost %i dice', (physical, stun, penalty) => {
  expect(read(native({}, { physical, stun }), ['wounds.penalty'])).toEqual([penalty]);
});

test('everyone has 10 boxes on each track, and dies past Body boxes of overflow', () => {
  const figures = (physical) =>
    read(native({ body: 8, willpower: 8 }, { physical }), ['physical_boxes', 'stun_boxes', 'dead']);
  expect([figures(18), figures(19)]).toEqual([
    [10, 10, 0],
    [10, 10, 1],
  ]);
});

test('excess Stun becomes Physical at 2 to 1', () => {
  const shot = attack({ defender: native({}, { name: 'b', armor: 12, stun: 7 }) }, { attack: 1 });
  expect([shot.state('b', 'stun'), shot.state('b', 'physical')]).toEqual([10, 2]);
});

test('overflow grows by a box a minute', () => {
  const a = {
    ...native({ quickness: 5, strength: 5 }),
    weapons: ['Assault rifle'],
    tactics: [{ do: 'single_shot', target: 'b' }],
  };
  const played = fight({ a }, { b: native(), c: native() }, { attack: 3 }, { max_turns: 35 });
  expect(played.history('b', 'physical')).toEqual([10, 11, 12]);
});
