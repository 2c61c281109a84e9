import type { Problem } from '../../input/problem.js';
import { slotsIn, type Store } from '../ir/expression.js';

/** Where a store lies in the state: the element for slots `a` and `b` is at `base + a * stride + b`. */
interface Region {
  base: number;
  stride: number;
}

/** Gives out the memory of one program: its state, its fixed tables and its errors. */
export class Layout {
  stateSize = 0;
  readonly wholes: number[] = [];
  readonly fractions: number[] = [];
  readonly problems: Problem[] = [];
  private readonly regions = new Map<Store, Region>();
  private readonly tables = new Map<string, number>();

  region(store: Store): Region {
    let region = this.regions.get(store);
    if (!region) {
      const [rows, columns = { first: 0, length: 1 }] = slotsIn(store).map((slots) => ({
        first: slots[0],
        length: slots[slots.length - 1] - slots[0] + 1,
      }));
      const start = this.cells(rows.length * columns.length);
      region = { base: start - rows.first * columns.length - columns.first, stride: columns.length };
      this.regions.set(store, region);
    }
    return region;
  }

  /** Where so many more cells of the state start. */
  cells(count: number): number {
    return (this.stateSize += count) - count;
  }

  /** The index at which these values start in the whole or the fractional table. */
  table(values: readonly number[], whole: boolean): number {
    const key = `${whole} ${values.join()}`;
    let start = this.tables.get(key);
    if (start === undefined) {
      const table = whole ? this.wholes : this.fractions;
      this.tables.set(key, (start = table.length));
      for (const value of values) table.push(value);
    }
    return start;
  }

  problem(problem: Problem): number {
    const index = this.problems.indexOf(problem);
    return index >= 0 ? index : this.problems.push(problem) - 1;
  }
}
