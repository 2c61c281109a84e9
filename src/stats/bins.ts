import type { Histogram } from './histogram.js';

const LOWEST = -32;
const FEWEST_BINS = 64;
const MOST_BINS = 4096;

/** The histogram of one measure as it grows. Common values have a bin each, and the rest go in a map. */
export class Bins {
  /** Every bit of magnitude that the last block had: 0 if it was all zeros. */
  spread = 0;
  private dense = new Float64Array(FEWEST_BINS);
  private readonly sparse = new Map<number, number>();

  add(value: number, weight: number): void {
    const bin = value - LOWEST;
    if (bin < 0 || bin >= MOST_BINS) return void this.sparse.set(value, (this.sparse.get(value) ?? 0) + weight);
    if (bin >= this.dense.length) {
      const { dense } = this;
      (this.dense = new Float64Array(2 ** (32 - Math.clz32(bin)))).set(dense);
    }
    this.dense[bin] += weight;
  }

  /** Adds each value from one index up to another. */
  addBlock(values: Int32Array, from: number, to: number): void {
    // Most measures are 0 or 1, and a sum counts those faster than a bin does.
    if (this.spread <= 1) {
      let [bits, ones] = [0, 0];
      for (let at = from | 0; at < to; at++) {
        bits |= values[at];
        ones = (ones + values[at]) | 0;
      }
      if (bits === 0 || bits === 1) {
        this.add(0, to - from - ones);
        this.add(1, ones);
        this.spread = bits;
        return;
      }
    }
    const { dense } = this;
    const lowest = LOWEST | 0;
    let [bits, missed] = [2, false];
    for (let at = from | 0; at < to; at++) {
      const value = values[at];
      const bin = (value - lowest) | 0;
      bits |= value ^ (value >> 31);
      if (bin >= 0 && bin < dense.length) dense[bin]++;
      else missed = true;
    }
    this.spread = bits;
    for (let at = from; missed && at < to; at++)
      if (values[at] < LOWEST || values[at] - LOWEST >= dense.length) this.add(values[at], 1);
  }

  /** Hands over what has been added, and empties the bins. */
  drain(): Histogram {
    const { dense, sparse } = this;
    const found = [...sparse];
    for (let bin = 0; bin < dense.length; bin++) if (dense[bin]) found.push([bin + LOWEST, dense[bin]]);
    if (sparse.size) found.sort((a, b) => a[0] - b[0]);
    dense.fill(0);
    sparse.clear();
    return { values: found.map(([value]) => value), weights: found.map(([, weight]) => weight) };
  }
}
