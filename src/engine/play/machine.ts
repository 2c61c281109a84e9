import type { Roller } from '../../dice/roller.js';
import { freshCopy, instantiate, type Memory } from '../../formula/code.js';
import { LIMITS } from '../../input/limits.js';
import type { Entries, Program } from '../program.js';
import { Stagehand, type Listener } from './host.js';
import { createScheduler, type Scheduler } from './scheduler.js';

/** A program with its memory and its roller: it plays trials, and allocates nothing while it does. */
export class Machine {
  readonly memory: Memory;
  readonly entries: Entries;
  /** Plays one trial, and writes its measures from this offset. */
  readonly play: Scheduler['play'];
  private readonly seat: Scheduler['seat'];

  /** `rows` is how many trials' measures it holds at once. */
  constructor(
    readonly program: Program,
    roller: Roller,
    rows = 1,
    listener?: Listener,
  ) {
    const { code, parameters, columns, counts, names } = program;
    const memory = {
      state: new Int32Array(code.stateSize),
      start: new Int32Array(code.stateSize),
      parameters: new Float64Array(parameters.length),
      measures: new Int32Array(rows * columns),
      counts: new Float64Array(counts.length),
    };
    const schedule = { inTurns: program.schedule === 'turns', slots: names.length, mostPasses: LIMITS.passes };
    const host = new Stagehand(program, roller, listener);
    const scheduler = freshCopy(createScheduler)(schedule, roller, (reorder) =>
      instantiate<Entries>(code, memory, { roller, host, reorder }),
    );
    this.memory = memory;
    ({ entries: this.entries, play: this.play, seat: this.seat } = scheduler);
  }

  /** Moves to a point of the sweep. Only `actors` get action phases. */
  setUp(point: Readonly<Record<string, number>>, actors: readonly number[] = this.program.actors): void {
    const { state, start, parameters, counts } = this.memory;
    parameters.set(this.program.parameters.map((name) => point[name]));
    state.fill(0);
    counts.fill(0);
    this.entries.setUp();
    start.set(state);
    this.seat(actors);
  }
}
