// Intervals for any weighted sum of figures that were measured on the same trials, from the spread between batches.
import { sum } from 'simple-statistics';
import { exactDifference, meanInterval, type Estimate } from './intervals.js';

/** One batch's totals of a metric: its measure, and its trials or whatever else it is divided by. */
export interface Batch {
  total: number;
  divisor: number;
  /** The size of an unusual trial's measure. 1 unless stated. */
  stride?: number;
}

/** One metric in one cell. */
export interface Reading {
  mean: number;
  /** Each batch's part in the error of the mean. An exact reading has none. */
  errors: number[];
  /** What one more unusual trial would add to the mean. */
  step: number;
}

/** Nothing, if the divisor never occurred. */
export function readingOf(batches: readonly Batch[], unit: number, exact: boolean): Reading | undefined {
  const divisor = sum(batches.map((batch) => batch.divisor));
  if (!divisor) return undefined;
  const ratio = sum(batches.map(({ total }) => total)) / divisor;
  const scale = exact ? 0 : unit / divisor;
  const errors = exact ? [] : batches.map((batch) => (batch.total - ratio * batch.divisor) * scale);
  return { mean: ratio * unit, errors, step: scale * Math.max(...batches.map(({ stride = 1 }) => stride)) };
}

/** The sum of readings, each times its weight. The sampled ones must share their batches. */
export function combine(terms: readonly (readonly [Reading, number])[]): Estimate {
  const mean = sum(terms.map(([reading, weight]) => reading.mean * weight));
  const errors: number[] = [];
  let step = 0;
  for (const [reading, weight] of terms) {
    reading.errors.forEach((error, batch) => (errors[batch] = (errors[batch] ?? 0) + error * weight));
    step = Math.max(step, Math.abs(reading.step * weight));
  }
  const batches = errors.length;
  if (!batches) return exactDifference(mean);
  return meanInterval(mean, batches * sum(errors.map((error) => error ** 2)), batches, step * batches);
}
