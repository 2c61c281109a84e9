import type { Roller } from '../../dice/roller.js';
import type { Entries } from '../program.js';

const LAST_PLACE = 255;

/**
 * Who acts next in an initiative pass. It is a knockout tournament kept in an array, so that a wound reorders the pass
 * in a few steps however many are fighting. Each entry is a rank, with the place among ties in its low byte.
 */
export class Order {
  private leaves = 0;
  private readonly tree: Int32Array;
  /** Slots by tiebreak, and for each the first place of those that it ties with. */
  private readonly seeded: Int32Array;
  private readonly tiedFrom: Int32Array;
  private readonly slotAt: Int32Array;
  private readonly placeOf: Int32Array;
  /** By slot: 0 once it has acted, 1 while it waits, 2 if its rank is out of date. */
  private readonly waiting: Uint8Array;
  private readonly outdated: Int32Array;
  private outdatedCount = 0;
  private count = 0;

  constructor(
    private readonly actors: readonly number[],
    slots: number,
  ) {
    const count = actors.length;
    this.tree = new Int32Array(4 * count + 2);
    [this.seeded, this.tiedFrom, this.slotAt, this.outdated] = [0, 1, 2, 3].map(() => new Int32Array(count));
    this.placeOf = new Int32Array(slots);
    this.waiting = new Uint8Array(slots);
  }

  /** Only these will have phases. */
  seed(entries: Entries, actors: readonly number[]): void {
    this.count = actors.length;
    this.leaves = 2 ** Math.ceil(Math.log2(Math.max(1, this.count)));
    this.tree.fill(0);
    this.waiting.fill(0);
    const ranked = actors
      .map((slot) => ({ slot, tiebreak: entries.tiebreak(slot) }))
      .sort((a, b) => b.tiebreak - a.tiebreak);
    ranked.forEach(({ slot, tiebreak }, place) => {
      this.seeded[place] = slot;
      this.tiedFrom[place] = ranked[place - 1]?.tiebreak === tiebreak ? this.tiedFrom[place - 1] : place;
    });
  }

  /** Tosses this turn's coins, so that being listed first is worth nothing. */
  shuffleTies(roller: Roller): void {
    const { seeded, tiedFrom, slotAt, placeOf, count } = this;
    for (let place = 0; place < count; place++) {
      const first = tiedFrom[place];
      const other = first === place ? place : first + roller.pick(place - first + 1);
      slotAt[place] = slotAt[other];
      slotAt[other] = seeded[place];
    }
    for (let place = 0; place < count; place++) placeOf[slotAt[place]] = place;
  }

  /** Returns false if nobody has a phase in this pass. */
  beginPass(entries: Entries): boolean {
    const { tree, leaves, slotAt, waiting, count } = this;
    let any = 0;
    for (let place = 0; place < count; place++) {
      const rank = entries.rank(slotAt[place]);
      any |= rank;
      tree[leaves + place] = (rank << 8) | (LAST_PLACE - place);
      waiting[slotAt[place]] = 1;
    }
    this.outdatedCount = 0;
    if (any === 0) return false;
    for (let node = leaves - 1; node > 0; node--) tree[node] = higher(tree[2 * node], tree[2 * node + 1]);
    return true;
  }

  /** A combatant's rank may have changed; everyone's, if the slot is 0. */
  reorder(slot: number): void {
    if (this.waiting[slot] === 1) {
      this.waiting[slot] = 2;
      this.outdated[this.outdatedCount++] = slot;
    } else if (slot === 0) for (const actor of this.actors) this.reorder(actor);
  }

  /** The next combatant to act, or 0 when the pass is over. Nobody acts twice in a pass. */
  next(entries: Entries): number {
    while (this.outdatedCount > 0) {
      const slot = this.outdated[--this.outdatedCount];
      const place = this.placeOf[slot];
      this.waiting[slot] = 1;
      this.enter(place, (entries.rank(slot) << 8) | (LAST_PLACE - place));
    }
    const winner = this.tree[1];
    if (winner <= LAST_PLACE) return 0;
    const place = LAST_PLACE - (winner & LAST_PLACE);
    const slot = this.slotAt[place];
    this.waiting[slot] = 0;
    this.enter(place, 0);
    return slot;
  }

  private enter(place: number, entry: number): void {
    const { tree } = this;
    let node = this.leaves + place;
    let winner = (tree[node] = entry);
    for (; node > 1; node >>= 1) tree[node >> 1] = winner = higher(winner, tree[node ^ 1]);
  }
}

/** Without a branch, which would be mispredicted half the time. */
function higher(a: number, b: number): number {
  return a ^ ((a ^ b) & ((a - b) >> 31));
}
