import { expect, test } from 'vitest';
import { means, play } from '../support/play.js';

const take = (more, script = {}) => play({ kind: 'test', ...more }, script);
const pools = (played) => played.rolls('test').map(({ dice }) => dice);

test('a success test passes on its threshold, after the limit', () => {
  expect(take({ pool: 9, threshold: 4 }, { test: 4 }).metrics).toMatchObject({ success: 1, net_hits: 0 });
  expect(take({ pool: 9, threshold: 4, limit: 3 }, { test: 6 }).metrics).toMatchObject({ success: 0, hits: 3 });
});

test('an opposed test needs strictly more hits', () => {
  expect(take({ pool: 9, against: 9 }, { test: 3, opposition: 3 }).metrics.success).toBe(0);
  expect(take({ pool: 9, against: 9 }, { test: 5, opposition: 3 }).metrics).toMatchObject({ success: 1, net_hits: 2 });
});

test.each([
  [{ pool: 6, against: 6 }, 0.38],
  [{ pool: 12, against: 8 }, 0.652],
  [{ pool: 12, against: 8, edge: 'second_chance' }, 0.945],
])('the published chance of a net hit: %o', async (more, chance) => {
  expect((await means({ kind: 'test', ...more })).success).toBeCloseTo(chance, 3);
});

test('four dice buy a hit, and a retry costs two', () => {
  expect(take({ pool: 11, buy_hits: true }).metrics.hits).toBe(2);
  expect(pools(take({ pool: 11, retries: 2 }))).toEqual([7]);
});

test('an extended test adds up limited hits with a die fewer each time, and fails at no dice', () => {
  const passed = take({ pool: 6, limit: 2, threshold: 6, extended: true }, { test: 3 });
  expect([pools(passed), passed.metrics.success]).toEqual([[6, 5, 4], 1]);
  const failed = take({ pool: 3, threshold: 6, extended: true }, { test: 1 });
  expect([pools(failed), failed.metrics.success]).toEqual([[3, 2, 1], 0]);
});

test('a critical glitch ends an extended test, and a glitch can cost 1d6 banked hits', () => {
  const long = { pool: 9, threshold: 12, extended: true };
  expect(take(long, { test: [4, { hits: 0, glitch: true }, 9] }).metrics).toMatchObject({ success: 0, rolls: 2 });
  const setBack = (setback) =>
    take({ ...long, glitch_setback: true }, { test: [4, { hits: 1, glitch: true }, 7, 3], setback }).metrics;
  expect(setBack(2)).toMatchObject({ success: 1, hits: 13, rolls: 4 });
  expect(setBack(5)).toMatchObject({ success: 0, rolls: 2 });
});

test.each([
  ['each adds hits as dice and 1 to the limit', [2, 1], 11, 6],
  ["the dice are at most the leader's skill", [4, 4], 12, 6],
  ['a glitch cancels that one limit bonus', [{ hits: 2, glitch: true }, 1], 11, 5],
  ['a critical glitch cancels them all', [{ hits: 0, glitch: true }, 1], 9, 4],
])('assistants: %s', (_, assist, dice, limit) => {
  expect(take({ pool: 8, limit: 4, skill: 4, assistants: [6, 6] }, { assist }).roll('test')).toMatchObject({
    dice,
    limit,
  });
});
