import type { Roller } from '../../dice/roller.js';
import { instantiate, type Memory } from '../../formula/code.js';
import { LIMITS } from '../../input/limits.js';
import type { Entries, Program } from '../program.js';
import { Stagehand, type Listener } from './host.js';
import { Order } from './order.js';

/** Moments number the draws of a trial: each turn has its passes, and each pass its slots. */
const SLOTS = 2 ** 13;
const PASSES = 2 ** 7;

/** A program with its memory and its roller: it plays trials, and allocates nothing while it does. */
export class Machine {
  readonly memory: Memory;
  readonly entries: Entries;
  /** Plays one trial, and writes its measures from this offset. */
  readonly play: (row: number) => void;
  private readonly order: Order;
  private maxTurns = 0;

  /** `rows` is how many trials' measures it holds at once. */
  constructor(
    readonly program: Program,
    private readonly roller: Roller,
    rows = 1,
    listener?: Listener,
  ) {
    const { code, parameters, columns, counts, actors, names } = program;
    this.memory = {
      state: new Int32Array(code.stateSize),
      start: new Int32Array(code.stateSize),
      parameters: new Float64Array(parameters.length),
      measures: new Int32Array(rows * columns),
      counts: new Float64Array(counts.length),
    };
    this.order = new Order(actors, names.length);
    this.entries = instantiate<Entries>(
      code,
      this.memory,
      roller,
      new Stagehand(program, roller, this.order, listener),
    );
    this.play = program.schedule === 'steps' ? this.entries.trial : (row): void => this.playTurns(row);
  }

  /** Moves to a point of the sweep. Only `actors` get action phases. */
  setUp(point: Readonly<Record<string, number>>, actors: readonly number[] = this.program.actors): void {
    const { state, start, parameters, counts } = this.memory;
    parameters.set(this.program.parameters.map((name) => point[name]));
    state.fill(0);
    counts.fill(0);
    this.entries.setUp();
    start.set(state);
    if (this.program.schedule === 'steps') return;
    this.maxTurns = this.entries.maxTurns();
    this.order.seed(this.entries, actors);
  }

  /** The one scheduler. What initiative is, what a pass costs and what a phase allows are all rules. */
  private playTurns(row: number): void {
    const { entries, order, roller } = this;
    let over = entries.begin();
    for (let turn = 1; over === 0 && turn <= this.maxTurns; turn++) {
      const moment = turn * PASSES * SLOTS;
      roller.seek(moment);
      order.shuffleTies(roller);
      over = entries.startTurn(moment) || this.playPasses(moment) || entries.endTurn(moment + (PASSES - 1) * SLOTS);
    }
    entries.end();
    entries.measure(row);
  }

  private playPasses(turn: number): number {
    const { entries, order, roller } = this;
    for (let pass = 1; order.beginPass(entries); pass++) {
      if (pass > LIMITS.passes) entries.endless();
      for (let slot = order.next(entries); slot !== 0; slot = order.next(entries)) {
        roller.seek(turn + pass * SLOTS + slot);
        if (entries.phase(slot) !== 0) return 1;
      }
      entries.endPass();
    }
    return 0;
  }
}
