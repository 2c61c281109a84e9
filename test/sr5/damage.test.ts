import { expect, test } from 'vitest';
import { attack, gunner } from './table.js';

test('the published shot: DV 9 against armor 11 leaves 4 Stun', () => {
  const shot = attack({ defender: { armor: 12, body: 4 } }, { attack: 3, defense: 2, soak: 5 });
  expect([shot.values('damage.value'), shot.values('damage.armor')]).toEqual([[9], [11]]);
  expect(shot.roll('soak').dice).toBe(15);
  expect(shot.metrics).toMatchObject({ stun: 4, physical: 0 });
});

test('damage stays Physical when it is at least the armor, and Stun always stays Stun', () => {
  expect(attack({ defender: { armor: 12 } }, { attack: 2 }).metrics).toMatchObject({ stun: 10, physical: 0 });
  expect(attack({ defender: { armor: 12 } }, { attack: 3 }).metrics).toMatchObject({ stun: 0, physical: 11 });
  expect(attack({ attacker: gunner({ damage: '8S' }) }, { attack: 1 }).metrics).toMatchObject({ stun: 9, physical: 0 });
});

test('AP cannot take armor below 0, nor give armor to the unarmored', () => {
  const soak = (ap, armor) =>
    attack({ attacker: gunner({ ap }), defender: { armor } }, { attack: 1 }).roll('soak').dice;
  expect([soak(-6, 2), soak(5, 0), soak(5, 1)]).toEqual([3, 3, 9]);
});

test('wounds do not hinder the soak roll, and Toughness adds a die', () => {
  expect(attack({ defender: { physical: 6, qualities: 'toughness' } }, { attack: 1 }).roll('soak').dice).toBe(4);
});

test.each([
  [4, {}, 0],
  [5, {}, 1],
  [9, { strength: 15 }, 0],
  [10, { strength: 15 }, 1],
])('more boxes than the Physical limit knock down, and 10 always do: %i on %o', (boxes, defender, knockdown) => {
  expect(attack({ defender }, { attack: 2, soak: 10 - boxes }).metrics.knockdown).toBe(knockdown);
});

test('platelet factories take 1 from Physical damage of 2 or more', () => {
  const boxes = (soak) =>
    attack({ defender: { augmentations: 'platelet_factories' } }, { attack: 1, soak }).metrics.damage;
  expect([boxes(7), boxes(8), boxes(4)]).toEqual([1, 1, 4]);
});
