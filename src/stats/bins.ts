import type { Histogram } from './tally.js';

const LOWEST = -32;
const WIDTH = 1024;

/** Histograms for each column of a program's measures. Common values have a bin each, and the rest go in a map. */
export class Bins {
  private readonly dense: Float64Array;
  private readonly sparse: Map<number, number>[];

  constructor(private readonly columns: number) {
    // The odd stride keeps the busy bins of different columns from sharing cache lines.
    this.dense = new Float64Array(columns * (WIDTH + 24));
    this.sparse = Array.from({ length: columns }, () => new Map<number, number>());
  }

  /** Adds the first `rows` trials of a block, each with this weight. */
  add(measures: Int32Array, rows: number, weight: number): void {
    const { dense, columns } = this;
    for (let index = 0, end = rows * columns; index < end;) {
      for (let column = 0, base = 0; column < columns; column++, index++, base += WIDTH + 24) {
        const bin = measures[index] - LOWEST;
        if (bin >>> 0 < WIDTH) dense[base + bin] += weight;
        else this.sparse[column].set(bin + LOWEST, (this.sparse[column].get(bin + LOWEST) ?? 0) + weight);
      }
    }
  }

  /** Hands over what has been added, and empties the bins. */
  drain(): Histogram[] {
    return this.sparse.map((sparse, column) => {
      const found = [...sparse];
      for (let bin = 0, at = column * (WIDTH + 24); bin < WIDTH; bin++, at++) {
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
