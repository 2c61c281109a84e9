import { describe, expect, it } from 'vitest';
import { runScenario } from '../../src/index.js';
import { atLeast } from '../analysis/odds.js';
import { refusal, scenarioOf } from '../support/play.js';

const DELTA = atLeast(3, 9, 1 / 2) - atLeast(3, 9);
const source = (more = {}) => ({
  variants: { raw: 'sr5', easy: { rules: { 'test.hit_on': 4 } } },
  encounters: { roll: { kind: 'test', pool: 9, threshold: 3 } },
  ...more,
});
const run = (more, options) => runScenario(scenarioOf(source(more)), { workers: 1, ...options });

describe('an expectation about a difference', () => {
  const verdicts = async (bounds, options) => {
    const entries = bounds.map((bound) => ({ metric: 'success', delta: true, ...bound }));
    return (await run({ expect: entries }, options)).expectations.map(
      ({ variant, verdict }) => `${variant} ${verdict}`,
    );
  };

  it('is judged on the difference, for every variant but the baseline', async () => {
    expect(await verdicts([{ near: DELTA }, { max: DELTA + 0.001 }, { min: DELTA + 0.001 }])).toEqual([
      'easy passed',
      'easy passed',
      'easy failed',
    ]);
  });

  it('is undecided while the interval straddles the bound', async () => {
    const bounds = [{ min: DELTA }, { min: DELTA - 0.05 }, { near: DELTA }, { near: DELTA + 0.05 }];
    expect(await verdicts(bounds, { method: 'sampled', trials: 10_000 })).toEqual([
      'easy undecided',
      'easy passed',
      'easy passed',
      'easy failed',
    ]);
  });

  it('is refused for the baseline, and for a metric that the baseline lacks', () => {
    expect(refusal(source({ expect: [{ variant: 'raw', metric: 'hits', delta: true, min: 0 }] }))).toContain(
      'no difference from itself',
    );
    const variants = { raw: 'sr5', more: { metrics: { test: { sevens: 7 } } } };
    expect(refusal(source({ variants, expect: [{ metric: 'sevens', delta: true, min: 0 }] }))).toContain(
      'unknown metric "sevens"',
    );
  });
});

it('runs until a rate and its difference are as narrow as the precision asks, and not much longer', async () => {
  const { cells } = await run({}, { method: 'sampled', precision: 0.01 });
  const width = ({ ci95: [low, high] }) => high - low;
  const { success } = cells[1].metrics;
  for (const estimate of [cells[0].metrics.success, success, success.delta]) expect(width(estimate)).toBeLessThan(0.01);
  expect(Math.abs(success.delta.mean - DELTA)).toBeLessThan(0.01);
  expect(cells[0].trials).toBe(cells[1].trials);
  // Net hits need the most: 3.92 standard errors, with a variance of 2, within 0.01.
  expect(cells[0].trials).toBeLessThan(1.2 * 2 * (3.92 / 0.01) ** 2);
});
