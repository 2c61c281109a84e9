import { expect, test } from 'vitest';
import { attack, gunner, valueOf } from './table.js';

test('armor does not stack', () => {
  expect(valueOf('armor.total', { armor: ['armor_vest', 'armor_jacket', 'armor_clothing'] })).toBe(12);
});

test('what is worn beneath counts once the outer suit is gone', () => {
  expect(valueOf('armor.total', { armor: 12, under_armor: 6, armor_broken: true })).toBe(6);
});

test.each([
  [8, 20, 3],
  [7, 19, 3],
  [6, 18, 2],
  [3, 15, 1],
])('8 points of accessories on Strength %i give armor %i, and Agility and Reaction %i', (strength, armor, left) => {
  const build = { strength, armor: ['armor_jacket', 'helmet', 'riot_shield'] };
  expect(valueOf('100 * armor.total + 10 * agility + reaction', build)).toBe(100 * armor + 11 * left);
});

test("a troll's hide adds 1, unless artificial skin replaces it", () => {
  expect(valueOf('armor.total', { metatype: 'troll', armor: 12 })).toBe(13);
  expect(valueOf('armor.total', { metatype: 'troll', armor: 12, augmentations: 'orthoskin 2' })).toBe(14);
});

test('hardened armor stops what does not exceed it, and otherwise adds dice and half as many hits', () => {
  const shoot = (hits) =>
    attack({ attacker: gunner({ ap: -2 }), defender: { hardened_armor: 11, armor: 2 } }, { attack: hits });
  expect(shoot(1).rolls('soak')).toEqual([]);
  expect(shoot(2).roll('soak')).toMatchObject({ dice: 3 + 9 + 2, automatic: 5 });
});
