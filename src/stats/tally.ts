import { weightedMean } from 'simple-statistics';
import type { Program } from '../engine/program.js';


/** A measure of one variant's trials: the variant, then the column. */
export type Measure = readonly [number, number];

/** How often each value occurred, ascending. Under the exact method the weights are chances. */
export interface Histogram {
  values: number[];
  weights: number[];
}

/** What a run of trials adds up to. It holds whole numbers, so tallies merge exactly in any order. */
export interface Tally {
  /** 0 under the exact method. */
  trials: number;
  /** By variant, then by column. */
  histograms: Histogram[][];
  /** By variant, then by what its program counts. */
  counts: number[][];
  /** The sum over trials of each product that `productsOf` lists. */
  products: bigint[];
}

/** How far from the mean a trial that matters to the spread lands: 10 for a rare 10 among zeros, and never below 1. */
export function strideOf({ values, weights }: Histogram): number {
  const mean = weightedMean(values, weights);
  const moment = (power: number): number =>
    values.reduce((sum, value, bin) => sum + weights[bin] * Math.abs(value - mean) ** power, 0);
  return Math.max(1, moment(3) / moment(2) || 0);
}

export type Measured = Pick<Program, 'metrics' | 'columns'>;

/** The pairs of measures whose covariance is needed: each ratio's two parts, and each metric with the baseline's. */
export function productsOf(programs: readonly Measured[]): [Measure, Measure][] {
  const baseline = new Map(programs[0].metrics.map((metric) => [metric.name, metric]));
  return programs.flatMap(({ metrics }, variant) =>
    metrics.flatMap(({ name, column, per }) => {
      const own = per === undefined ? [column] : [column, per];
      const base = variant > 0 ? baseline.get(name) : undefined;
      const theirs = base ? (base.per === undefined ? [base.column] : [base.column, base.per]) : [];
      const within: [Measure, Measure][] =
        per === undefined
          ? []
          : [
              [
                [variant, column],
                [variant, per],
              ],
            ];
      return [
        ...within,
        ...theirs.flatMap((other) =>
          own.map((one): [Measure, Measure] => [
            [0, other],
            [variant, one],
          ]),
        ),
      ];
    }),
  );
}

function mergeHistograms(a: Histogram, b: Histogram): Histogram {
  const merged: Histogram = { values: [], weights: [] };
  for (let i = 0, j = 0; i < a.values.length || j < b.values.length; ) {
    const value = Math.min(a.values[i] ?? Infinity, b.values[j] ?? Infinity);
    merged.values.push(value);
    merged.weights.push((a.values[i] === value ? a.weights[i++] : 0) + (b.values[j] === value ? b.weights[j++] : 0));
  }
  return merged;
}

export function mergeTallies(a: Tally | undefined, b: Tally): Tally {
  if (!a) return b;
  return {
    trials: a.trials + b.trials,
    histograms: a.histograms.map((columns, variant) =>
      columns.map((one, column) => mergeHistograms(one, b.histograms[variant][column])),
    ),
    counts: a.counts.map((counts, variant) => counts.map((count, index) => count + b.counts[variant][index])),
    products: a.products.map((sum, index) => sum + b.products[index]),
  };
}
