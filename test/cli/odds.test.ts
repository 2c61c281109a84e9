import { expect, test } from 'vitest';
import { oddsOf, parseScenario, runScenario } from '../../src/index.js';
import { nethits } from '../support/play.js';

test.each([
  [6, { vs: 6 }, 0.38],
  [12, { vs: 8 }, 0.652],
  [12, { vs: 8, edge: 'second_chance' }, 0.945],
])('%i dice with %j succeed as published', (pool, options, chance) => {
  expect(oddsOf(pool, options).metrics.success.mean).toBeCloseTo(chance, 3);
});

test('Second Chance beats Push the Limit on mean hits when Edge is under 7/18 of the pool', () => {
  const hits = (edge, edgeDice) => oddsOf(18, { edge, edgeDice }).metrics.hits.mean;
  expect(hits('second_chance', 7)).toBeCloseTo(hits('push_the_limit', 7), 9);
  expect(hits('second_chance', 6)).toBeGreaterThan(hits('push_the_limit', 6));
});

test('the command prints a table, or one JSON document', () => {
  expect(nethits(['odds', '12', '--threshold', '4']).stdout).toMatch(/^Success +60\.69%/);
  expect(JSON.parse(nethits(['odds', '18', '--limit', '5', '--json']).stdout).metrics.hits.mean).toBeCloseTo(
    4.627172,
    6,
  );
});

test.each([
  [['odds', '201'], /limit of 200/],
  [['odds', '6', '--edge', 'second_chanse'], /Did you mean "second_chance"/],
  [['odds', '6', '--edge-dice', '4'], /--edge/],
  [['bench', '--only', 'nothing like it'], /no row/],
])('%j exits 2', (args, message) => {
  const { status, stderr } = nethits(args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each(['push_the_limit', 'push_after_rolling', 'second_chance', 'close_call', 'smackdown'])(
  'odds with %s are those of a test under the whole of SR5',
  async (edge) => {
    const test = `{ kind: test, pool: 5, against: 4, limit: 3, edge: ${edge}, edge_dice: 2 }`;
    const { cells } = await runScenario(parseScenario(`encounters: { roll: ${test} }`), { workers: 1 });
    const { metrics } = oddsOf(5, { vs: 4, limit: 3, edge, edgeDice: 2 });
    for (const name of ['success', 'hits', 'net_hits', 'glitch', 'critical_glitch'])
      expect(metrics[name].mean).toBeCloseTo(cells[0].metrics[name].mean, 9);
  },
);
