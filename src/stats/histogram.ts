import { weightedMean } from 'simple-statistics';

/** How often each value occurred, ascending. Under the exact method the weights are chances. */
export interface Histogram {
  values: number[];
  weights: number[];
}

/** Histograms end to end, each as its length, its values and its weights. A sweep holds millions of bins. */
export type Packed = Int32Array | Float64Array;

export function pack(histograms: readonly Histogram[], isExact: boolean): Packed {
  const length = histograms.reduce((sum, { values }) => sum + 1 + 2 * values.length, 0);
  const packed = new (isExact ? Float64Array : Int32Array)(length);
  let at = 0;
  for (const { values, weights } of histograms) {
    packed[at++] = values.length;
    for (const value of values) packed[at++] = value;
    for (const weight of weights) packed[at++] = weight;
  }
  return packed;
}

export function unpack(packed: Packed): Histogram[] {
  const histograms: Histogram[] = [];
  for (let at = 0; at < packed.length;) {
    const length = packed[at++];
    const histogram: Histogram = { values: [], weights: [] };
    for (const end = Math.min(packed.length, at + length); at < end; at++) {
      histogram.values.push(packed[at]);
      histogram.weights.push(packed[at + length]);
    }
    at += histogram.values.length;
    histograms.push(histogram);
  }
  return histograms;
}

export function mergeHistograms(a: Histogram, b: Histogram): Histogram {
  const merged: Histogram = { values: [], weights: [] };
  for (let i = 0, j = 0; i < a.values.length || j < b.values.length;) {
    const value = Math.min(a.values[i] ?? Infinity, b.values[j] ?? Infinity);
    merged.values.push(value);
    merged.weights.push((a.values[i] === value ? a.weights[i++] : 0) + (b.values[j] === value ? b.weights[j++] : 0));
  }
  return merged;
}

/** How far from the mean a trial that matters to the spread lands: 10 for a rare 10 among zeros, and never below 1. */
export function strideOf({ values, weights }: Histogram): number {
  const mean = weightedMean(values, weights);
  let [squares, cubes] = [0, 0];
  values.forEach((value, bin) => {
    const distance = Math.abs(value - mean);
    squares += weights[bin] * distance * distance;
    cubes += weights[bin] * distance * distance * distance;
  });
  return Math.max(1, cubes / squares || 0);
}
