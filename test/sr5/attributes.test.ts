import { expect, test } from 'vitest';
import { attack, gunner, valueOf } from './table.js';

test('the inherent limits round up', () => {
  expect(valueOf('limits.physical', { strength: 5, body: 4, reaction: 2 })).toBe(6);
  expect(valueOf('limits.mental', { logic: 5, intuition: 4, willpower: 2 })).toBe(6);
  expect(valueOf('limits.social', { charisma: 5, willpower: 4, essence: 1.5 })).toBe(6);
});

test.each([
  [30, 4],
  [31, 3],
  [45, 3],
  [46, 2],
  [300, 1],
])('Strength 3 carries 30 kg, so a load of %i leaves a Physical limit of %i', (load, limit) => {
  expect(valueOf('limits.physical', { load })).toBe(limit);
});

test('bonuses to an attribute stop at +4, but for wired reflexes with reaction enhancers', () => {
  expect(valueOf('agility', { augmentations: 'muscle_toner 4', gear: 'kamikaze' })).toBe(7);
  expect(valueOf('reaction', { augmentations: ['wired_reflexes 3', 'reaction_enhancers 3'] })).toBe(9);
});

test('no ranks cost a die, a specialization adds two, and a group stands for its skills', () => {
  const pool = (attacker) => attack({ attacker }).roll('attack').dice;
  expect(pool(gunner({}, { skills: { pistols: 6 } }))).toBe(2);
  expect(pool(gunner({ specialization: true }))).toBe(14);
  expect(pool(gunner({}, { skills: { firearms: 2, automatics: 5 } }))).toBe(8);
});
