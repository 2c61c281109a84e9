import { expect, test } from 'vitest';
import { means, play } from '../support/play.js';

const odds = (more) => means({ kind: 'test', ...more });

test('a die hits one time in three, two in five with the Rule of Six, and five in nine with Second Chance', async () => {
  expect((await odds({ pool: 9 })).hits).toBeCloseTo(3, 9);
  expect((await odds({ pool: 5, explode: true })).hits).toBeCloseTo(2, 9);
  expect((await odds({ pool: 9, edge: 'second_chance' })).hits).toBeCloseTo(5, 9);
});

test.each([
  [1, 1 / 6],
  [2, 1 / 36],
  [3, 16 / 216],
  [4, 21 / 1296],
])('%i dice glitch when more than half show 1', async (pool, chance) => {
  expect((await odds({ pool })).glitch).toBeCloseTo(chance, 12);
});

test('a glitch keeps its hits, and is critical only with none', () => {
  const rolled = (hits) => play({ kind: 'test', pool: 6 }, { test: { hits, glitch: true } }).metrics;
  expect(rolled(1)).toMatchObject({ success: 1, glitch: 1, critical_glitch: 0 });
  expect(rolled(0)).toMatchObject({ success: 0, glitch: 1, critical_glitch: 1 });
});

test('a pool of 0 or less is not rolled', async () => {
  expect(await odds({ pool: -2 })).toMatchObject({ hits: 0, glitch: 0 });
});
