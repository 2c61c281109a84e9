import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { packageFile } from '../input/files.js';
import { InputError } from '../input/problem.js';
import type { Tally } from '../stats/tally.js';
import { perform, type Task } from './task.js';
import type { Reply } from './worker.js';

/** Somewhere to run tasks. */
export interface Pool {
  /** How many tasks to keep under way. */
  readonly lanes: number;
  run(task: Task): Promise<Tally | undefined>;
  close(): Promise<void>;
}

/** Below about this many attacks, starting threads takes longer than it saves. */
const WORTH_THREADS = 6e6;
const BREATH_MS = 20;

function thisThread(): Pool {
  let breathed = performance.now();
  return {
    lanes: 1,
    async run(task) {
      // Signals and the progress bar need the event loop now and then.
      if (performance.now() - breathed > BREATH_MS) breathed = await setImmediate().then(() => performance.now());
      return perform(task);
    },
    close: () => Promise.resolve(),
  };
}

async function threads(count: number): Promise<Pool> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina<Task, Reply>({
    filename: packageFile('dist/worker.js'),
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: 2,
  });
  return {
    lanes: 2 * count,
    async run(task) {
      const reply = await piscina.run(task);
      if ('problems' in reply) throw new InputError(reply.problems);
      return reply.tally;
    },
    close: () => piscina.destroy(),
  };
}

/** With no number of workers given, a job of this much `effort` gets one for each core, or none if it is small. */
export async function openPool(workers: number | undefined, effort: number): Promise<Pool> {
  const count = workers ?? (effort < WORTH_THREADS ? 1 : availableParallelism());
  return count > 1 ? threads(count) : thisThread();
}

/** Works through items a few at a time, so that memory does not grow with their number. Stops at the first error. */
export async function inLanes<T>(lanes: number, items: Iterable<T>, work: (item: T) => Promise<void>): Promise<void> {
  const queue = (function* (): Generator<T> {
    yield* items;
  })();
  const outcomes = await Promise.allSettled(
    Array.from({ length: lanes }, async () => {
      for (const item of queue) await work(item);
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
