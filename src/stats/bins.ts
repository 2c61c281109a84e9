import type { Histogram } from './tally.js';

const LOWEST = -32;
const WIDTH = 1024;
/** The odd stride keeps the busy bins of different columns from sharing cache sets. */
const STRIDE = WIDTH + 24;

/** Histograms for each column of a program's measures. Common values have a bin each, and the rest go in a map. */
export class Bins {
  private readonly dense: Float64Array;
  private readonly sparse: Map<number, number>[];

  constructor(private readonly columns: number) {
    this.dense = new Float64Array(columns * STRIDE);
    this.sparse = Array.from({ length: columns }, () => new Map<number, number>());
  }

  /** Adds the first `rows` trials of a block, each with this weight. */
  add(measures: Int32Array, rows: number, weight: number): void {
    const { dense, columns } = this;
    // The module's constants are copied, since a bundler turns them into variables.
    const lowest = LOWEST | 0;
    const width = WIDTH | 0;
    const stride = STRIDE | 0;
    const size = dense.length;
    for (let index = 0, end = (rows * columns) | 0; index < end;) {
      for (let base = 0; base < size; index = (index + 1) | 0, base = (base + stride) | 0) {
        const bin = (measures[index] - lowest) | 0;
        if ((bin & -width) === 0) dense[(base + bin) | 0] += weight;
        else this.addRare(base / stride, bin + lowest, weight);
      }
    }
  }

  private addRare(column: number, value: number, weight: number): void {
    this.sparse[column].set(value, (this.sparse[column].get(value) ?? 0) + weight);
  }

  /** Hands over what has been added, and empties the bins. */
  drain(): Histogram[] {
    return this.sparse.map((sparse, column) => {
      const found = [...sparse];
      for (let bin = 0, at = column * STRIDE; bin < WIDTH; bin++, at++) {
        if (this.dense[at] === 0) continue;
        found.push([bin + LOWEST, this.dense[at]]);
        this.dense[at] = 0;
      }
      if (sparse.size) found.sort((a, b) => a[0] - b[0]);
      sparse.clear();
      return { values: found.map(([value]) => value), weights: found.map(([, weight]) => weight) };
    });
  }
}
