// Shortest ways across a map. Lengths are in tenths of a square, so that they are whole.
import { ROW } from './map.js';
import type { Terrain } from './terrain.js';

export const NO_WAY = 0xffff;
const [STRAIGHT, DIAGONAL] = [10, 14];
const STEPS = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((across) => (down || across ? { down: down * ROW, across } : [])),
);

/** The length of the way to each square from the nearest of some others. */
export type Field = Uint16Array;

export class Routes {
  private readonly orders: (Uint16Array | undefined)[];
  private readonly fields: (Field | undefined)[];

  constructor(private readonly terrain: Terrain) {
    this.orders = Array.from({ length: terrain.size });
    this.fields = Array.from({ length: terrain.size });
  }

  metres(length: number): number {
    return Math.round((length * this.terrain.scale) / STRAIGHT);
  }

  /** The longest way that comes to no more than these metres. */
  longestIn(metres: number): number {
    const length = Math.ceil(((metres + 0.5) * STRAIGHT) / this.terrain.scale);
    return [length, length - 1].find((one) => this.metres(one) <= metres) ?? length - 2;
  }

  from(square: number): Field {
    return (this.fields[square] ??= this.spread([square]));
  }

  /** No shortest way between two squares has more steps than this. */
  mostSteps(from: number, to: number): number {
    return this.from(from)[to] / STRAIGHT;
  }

  /** The squares that can be walked to from one. */
  nearestFirst(square: number): Uint16Array {
    return (this.orders[square] ??= this.ordered(this.from(square)));
  }

  /** Dijkstra's search, with a bucket for each length. */
  spread(sources: readonly number[]): Field {
    const field = new Uint16Array(this.terrain.size).fill(NO_WAY);
    const buckets: (number[] | undefined)[] = [[...sources]];
    for (const square of sources) field[square] = 0;
    for (let length = 0; length < buckets.length; length++) {
      for (const square of buckets[length] ?? []) {
        if (field[square] !== length) continue;
        for (const { down, across } of STEPS) {
          const [next, total] = [square + down + across, length + this.step(square, down, across)];
          if (total >= field[next]) continue;
          field[next] = total;
          (buckets[total] ??= []).push(next);
        }
      }
    }
    return field;
  }

  /** The squares of a shortest way, with both ends, or none. */
  path(from: number, to: number): number[] {
    const { precedence } = this.terrain;
    const field = this.from(from);
    if (field[to] === NO_WAY) return [];
    const path = [to];
    for (let square = to; square !== from; path.push(square)) {
      const here = square;
      square = STEPS.filter(
        ({ down, across }) => field[here + down + across] + this.step(here, down, across) === field[here],
      )
        .map(({ down, across }) => here + down + across)
        .reduce((best, one) => (precedence[one] < precedence[best] ? one : best));
    }
    return path.reverse();
  }

  private ordered(field: Field): Uint16Array {
    const { open } = this.terrain;
    // Numbers sort fastest, so each square is its length and then its place among the open ones.
    const keys = Uint32Array.from(open, (square, index) => field[square] * open.length + index).sort();
    return Uint16Array.from(keys, (key) => open[key % open.length]).filter((square) => field[square] !== NO_WAY);
  }

  /** Nobody cuts the corner of a wall or barrier. */
  private step(square: number, down: number, across: number): number {
    const { effort } = this.terrain;
    const next = square + down + across;
    if (!effort[next] || !effort[square + down] || !effort[square + across]) return NO_WAY;
    return ((down && across ? DIAGONAL : STRAIGHT) * (effort[square] + effort[next])) / 2;
  }
}
