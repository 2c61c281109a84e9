import type { Group } from '../scenario/plan.js';
import { BLOCK, mergeTallies, type Tally } from '../stats/tally.js';
import { inLanes, type Pool } from './pool.js';
import type { Task } from './task.js';

/** About this many attacks make a batch: a fraction of a second, so that progress and Ctrl-C are prompt. */
const BATCH_EFFORT = 600_000;

export interface Progress {
  /** Both in the same rough units of work. The total can grow under `precision`. */
  done: number;
  total: number;
}

/** Roughly the attacks in one trial of every variant. It only sizes batches, and never affects a result. */
export function effortOf({ settings }: Group): number {
  return settings.reduce(
    (sum, { program }) => sum + (program.schedule === 'turns' ? 3 * Math.max(2, program.actors.length) : 0.4),
    0,
  );
}

export function taskFor({ settings, points }: Group, work: Task['work']): Task {
  return { programs: settings.map(({ id, program }) => ({ id, program })), point: points[0], work };
}

/** Some trials of a group: `from` is a multiple of `BLOCK`, and `to` is not included. */
export interface Stretch {
  group: Group;
  from: number;
  to: number;
}

export function* batchesOf({ group, from, to }: Stretch): Generator<Stretch> {
  const size = Math.ceil(BATCH_EFFORT / effortOf(group) / BLOCK) * BLOCK;
  for (let first = from; first < to; first += size) yield { group, from: first, to: Math.min(to, first + size) };
}

/** Plays every stretch, and hands each one's tally over as it is completed. */
export async function playStretches<S extends Stretch>(
  pool: Pool,
  stretches: Iterable<S>,
  finished: (stretch: S, tally: Tally) => void,
  advanced?: (effort: number) => void,
): Promise<void> {
  function* batches(): Generator<{ stretch: S; batch: Stretch; sum: { tally?: Tally } }> {
    for (const stretch of stretches) {
      const sum = {};
      for (const batch of batchesOf(stretch)) yield { stretch, batch, sum };
    }
  }
  await inLanes(pool.lanes, batches(), async ({ stretch, batch: { group, from, to }, sum }) => {
    const tally = (await pool.run(taskFor(group, { key: group.key, from, to }))) as Tally;
    sum.tally = mergeTallies(sum.tally, tally);
    advanced?.((to - from) * effortOf(group));
    if (sum.tally.trials === stretch.to - stretch.from) finished(stretch, sum.tally);
  });
}
