import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseGoal } from '../../src/analysis/goals.js';
import { solve } from '../../src/analysis/index.js';
import { scenarioOf } from '../support/play.js';
import { atLeast } from './odds.js';

const POOLS = Array.from({ length: 20 }, (_, index) => index + 1);

function run(goals, { encounter = {}, more = {}, ...options } = {}) {
  const scenario = scenarioOf({
    parameters: { dice: { from: 1, to: 20 } },
    encounters: { roll: { kind: 'test', pool: '$dice', threshold: 3, ...encounter } },
    ...more,
  });
  return solve(scenario, { for: 'dice', goals: [goals].flat(), workers: 1, ...options });
}

const solution = async (...args) => (await run(...args)).solutions[0];

it('takes the smallest value where more is better', async () => {
  const value = POOLS.find((dice) => atLeast(3, dice) >= 0.9);
  expect(await solution('success >= 90%')).toMatchObject({ encounter: 'roll', variant: 'sr5', value });
});

it('takes the largest value where less is better', async () => {
  expect((await solution('success < 0.5')).value).toBe(POOLS.findLast((dice) => atLeast(3, dice) < 0.5));
});

it('counts a goal that is met exactly, unless it is strict', async () => {
  expect((await solution('hits >= 4')).value).toBe(12);
  expect((await solution('hits > 4')).value).toBe(13);
});

it('meets several goals at once, from either end', async () => {
  const goals = ['hits >= 2', 'hits <= 5'];
  expect((await solution(goals)).value).toBe(15);
  expect((await solution(goals, { prefer: 'smallest' })).value).toBe(6);
});

it('says when nothing meets the goal, and when the sweep ends too soon', async () => {
  expect(await solution('hits >= 7')).toMatchObject({ value: null, notes: [expect.stringContaining('No value')] });
  expect((await solution('hits <= 7')).notes.join()).toContain('may lie beyond');
  expect(await solution('hits = 9')).toMatchObject({ value: null, notes: [expect.stringContaining('dice = 20')] });
});

it('says when the response is not monotone', async () => {
  const { value, notes } = await solution('hits >= 3', { encounter: { pool: 'min($dice, 21 - $dice)' } });
  expect(value).toBe(12);
  expect(notes.join()).toContain('not monotone');
  expect((await solution('hits >= 3')).notes.join()).not.toContain('monotone');
});

it('finds where a variant matches the baseline, at each value of another parameter', async () => {
  // Dice that hit on 4 give 1/2 a hit each, against 1/3.
  const house = { rules: { 'test.pool': '$dice', 'test.hit_on': 4 } };
  const more = { parameters: { dice: { from: 1, to: 20 }, pool: [6, 12] }, variants: { raw: 'sr5', house } };
  const { solutions } = await run('hits = baseline', { more, encounter: { pool: '$pool' } });
  expect(solutions).toMatchObject([
    { variant: 'house', at: { pool: 6 }, value: 4 },
    { variant: 'house', at: { pool: 12 }, value: 8 },
  ]);
});

it('spends its trials where the decision is close', async () => {
  const goal = `success >= ${atLeast(3, 10) - 0.004}`;
  const { solutions, cells } = await run(goal, { method: 'sampled', trials: 400_000 });
  expect(solutions[0].value).toBe(10);
  expect(solutions[0].notes.join()).not.toContain('Noise');
  expect(cells[9].trials).toBeGreaterThan(cells[0].trials);
  expect(cells.reduce((sum, { trials }) => sum + trials, 0)).toBeLessThan((20 * 400_000) / 8);
});

it('says when noise cannot decide', async () => {
  const { value, notes } = await solution(`success >= ${atLeast(3, 10)}`, { method: 'sampled', trials: 20_000 });
  expect([10, 11]).toContain(value);
  expect(notes.join()).toMatch(/surely meets it is dice = 11.*Noise.*dice = 10/);
});

it.each([
  ['success >= 0.9', { for: 'pool' }, /unknown parameter "pool"[^]*dice/],
  ['win >= 0.9', {}, /unknown metric "win"[^]*success, hits/],
  ['success', {}, /cannot read the goal/],
  ['hits = baseline', {}, /only one variant/],
  ['hits >= 1', { encounter: { pool: 6 } }, /no encounter depends on "dice"/],
])('refuses %s with %o', (goal, options, message) => expect(run(goal, options)).rejects.toThrow(message));

describe('a goal', () => {
  it.each([
    ['win.runners>=90%', { metric: 'win.runners', relation: '>=', relative: false, target: 0.9 }],
    ['turns ≤ 3', { metric: 'turns', relation: '<=', relative: false, target: 3 }],
    ['damage matches the baseline', { metric: 'damage', relation: '=', relative: true, target: 0 }],
    ['hit > Baseline − 5%', { metric: 'hit', relation: '>', relative: true, target: -0.05 }],
  ])('can be written %s', (typed, goal) => expect(parseGoal(typed)).toEqual(goal));

  it('is read or refused, whatever is typed', () => {
    const piece = fc.oneof(fc.constantFrom('>=', '<', '=', ' ', 'baseline', '-', '5', '%', 'hits'), fc.string());
    const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      try {
        return Number.isFinite(parseGoal(pieces.join('')).target);
      } catch (error) {
        return error.name === 'InputError';
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
