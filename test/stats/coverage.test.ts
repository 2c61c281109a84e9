import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { combine, readingOf } from '../../src/stats/batch-means.js';
import { Bins } from '../../src/stats/bins.js';
import { pack } from '../../src/stats/histogram.js';
import { meanOfIndependent, wilson } from '../../src/stats/intervals.js';
import { Summary } from '../../src/stats/summary.js';
import { productsOf } from '../../src/stats/tally.js';

const RUNS = 1000;
const random = seedrandom.alea('coverage');
const die = () => 1 + Math.floor(random() * 6);
const chance = (p) => Number(random() < p);

/** The last variant's summary of one metric. A trial gives each variant's measures. */
function measure(metric, trials, trial) {
  const rows = Array.from({ length: trials }, trial);
  const programs = rows[0].map(({ length }) => ({
    columns: length,
    metrics: [{ name: 'm', rate: false, unit: 1, column: 0, ...metric }],
  }));
  const histograms = programs.map(({ columns }, variant) =>
    Array.from({ length: columns }, (_, column) => {
      const bins = new Bins();
      for (const row of rows) bins.add(row[variant][column], 1);
      return bins.drain();
    }),
  );
  const products = productsOf(programs).map(([[a, i], [b, j]]) =>
    BigInt(rows.reduce((sum, row) => sum + row[a][i] * row[b][j], 0)),
  );
  return new Summary(programs, {
    trials,
    histograms: histograms.map((all) => pack(all, false)),
    counts: [],
    products,
  }).metrics(programs.length - 1).m;
}

function coverage(truth, estimate) {
  const found = Array.from({ length: RUNS }, estimate).filter((one) => one);
  return found.filter(({ ci95: [low, high] }) => low <= truth && truth <= high).length / found.length;
}

// With 1,000 runs, a true 95% reads within 2.1 points of that, 997 times in 1,000.
function expectAbout95(found) {
  expect(found).toBeGreaterThan(0.929);
  expect(found).toBeLessThan(0.975);
}

describe('a 95% interval holds the true value about 95% of the time', () => {
  it('for a rate', () => expectAbout95(coverage(0.3, () => measure({ rate: true }, 300, () => [[chance(0.3)]]))));

  it('for a mean', () => expectAbout95(coverage(1.75, () => measure({ unit: 0.5 }, 200, () => [[die()]]))));

  it('for a ratio', () => {
    const trial = () => {
      const attacks = die();
      return [[2 * attacks + die(), attacks]];
    };
    expectAbout95(coverage(3, () => measure({ per: 1 }, 300, trial)));
  });

  it('for a paired difference of means', () => {
    const trial = () => {
      const shared = 2 * die();
      return [[shared], [shared + die()]];
    };
    expectAbout95(coverage(3.5, () => measure({}, 400, trial).delta));
  });

  it('for a paired difference of rates', () => {
    const trial = () => {
      const draw = random();
      return [[Number(draw < 0.4)], [Number(draw > 0.1 && draw < 0.6)]];
    };
    expectAbout95(coverage(0.1, () => measure({ rate: true }, 400, trial).delta));
  });

  it('for a paired difference of ratios', () => {
    const trial = () => {
      const [attacks, boxes] = [die(), die()];
      return [
        [boxes, attacks],
        [boxes + die(), attacks + 1],
      ];
    };
    expectAbout95(coverage(7 / 4.5 - 1, () => measure({ per: 1 }, 300, trial).delta));
  });

  it('for a sum of readings taken on the same batches', () => {
    const estimate = () => {
      const shared = Array.from({ length: 8 }, (_, batch) => Array.from({ length: batch < 7 ? 40 : 10 }, die));
      const reading = (value) =>
        readingOf(
          shared.map((dice) => ({ total: dice.reduce((sum, one) => sum + value(one), 0), divisor: dice.length })),
          1,
          false,
        );
      return combine([
        [reading((one) => 5 * one + die()), 0.5],
        [reading((one) => 4 * one), -0.5],
      ]);
    };
    expectAbout95(coverage(3.5, estimate));
  });

  it('for the mean of separate win rates', () => {
    const wins = (p) => wilson(Array.from({ length: 200 }, () => chance(p)).filter((won) => won).length, 200);
    expectAbout95(coverage(0.5, () => meanOfIndependent([0.2, 0.6, 0.7].map(wins))));
  });
});

describe('where there is little to go on, it errs on the wide side', () => {
  it('for a rare event', () => {
    expect(coverage(0.005, () => measure({ rate: true }, 400, () => [[chance(0.005)]]))).toBeGreaterThan(0.929);
  });

  it('for an average over a few of the trials', () => {
    const trial = () => (chance(0.02) ? [[10 * die(), 1]] : [[0, 0]]);
    expect(coverage(35, () => measure({ per: 1, given: true }, 200, trial))).toBeGreaterThan(0.9);
  });

  it('for a difference that is rare, and large when it comes', () => {
    const trial = () => {
      const dice = 20 * die();
      return [[dice], [chance(0.005) ? dice + 40 : dice]];
    };
    expect(coverage(0.2, () => measure({}, 300, trial).delta)).toBeGreaterThan(0.929);
  });

  it('for a mean that is rare, and large when it comes', () => {
    expect(coverage(0.2, () => measure({}, 300, () => [[10 * chance(0.02)]]))).toBeGreaterThan(0.929);
  });
});

describe('a sampled difference always has an interval with some width', () => {
  it.each([
    ['a rate that never happens', { rate: true }, [0]],
    ['a value that never varies', {}, [4]],
    ['a ratio that never varies', { per: 1 }, [6, 2]],
  ])('for %s', (_, metric, measures) => {
    for (const trials of [1, 2, 5000]) {
      const { mean, ci95 } = measure(metric, trials, () => [measures, measures]).delta;
      expect(mean).toBe(0);
      expect(ci95[0]).toBeLessThan(0);
      expect(ci95[1]).toBeGreaterThan(0);
    }
  });

  it('for readings that never differ', () => {
    const reading = readingOf(Array(8).fill({ total: 50, divisor: 100 }), 1, false);
    const { ci95 } = combine([
      [reading, 1],
      [reading, -1],
    ]);
    expect(ci95[1]).toBeGreaterThan(3 / 800);
  });
});

it("gives Wilson's published interval for 81 of 263", () => {
  // Newcombe, Statistics in Medicine 17 (1998), table 2.
  expect(wilson(81, 263).ci95.map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
});
