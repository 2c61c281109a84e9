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

/** A thread died, as when it runs out of memory. The work that was handed back before is sound. */
export class WorkerCrash extends InputError {
  constructor(cause: unknown) {
    const why = cause instanceof Error ? cause.message : String(cause);
    super([{ message: `a worker crashed: ${why}`, hint: 'If memory is short, try fewer --workers.' }]);
  }
}

/** An exact walk of up to this many branches is over in a fraction of a second. */
export const FEW_BRANCHES = 300_000;
/** So is a block of trials with up to this many combatants. */
const FEW_ACTORS = 24;
/** Below about this many attacks, starting threads takes longer than it saves. */
const WORTH_THREADS = 6e6;
/** A job that was taken for small gets its threads after this long. */
const PATIENCE_MS = 1_000;
const BREATH_MS = 20;

/** Nothing can interrupt a task in this thread, so a slow one never runs here. */
function isSlow({ work, programs }: Task): boolean {
  return 'branches' in work
    ? work.branches > FEW_BRANCHES
    : programs.some(({ program }) => program.actors.length > FEW_ACTORS);
}

/** Once `stop` is aborted, by a crash too, every task under way or to come fails with its reason. */
async function startThreads(count: number, stop: AbortController): Promise<Omit<Pool, 'lanes'>> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina<Task, Reply>({
    filename: packageFile('dist/worker.js'),
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: 2,
  });
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => (closed ??= piscina.destroy());
  const crash = (error: unknown): void => stop.abort(new WorkerCrash(error));
  piscina.on('error', crash);
  stop.signal.addEventListener('abort', close);
  return {
    async run(task) {
      stop.signal.throwIfAborted();
      const reply = await piscina.run(task).catch(crash);
      if (reply && 'tally' in reply) return reply.tally;
      if (reply) stop.abort(new InputError(reply.problems));
      throw stop.signal.reason;
    },
    close,
  };
}

/**
 * With no number of workers given, a job of this much `effort` gets one for each core, or none if it is small. When
 * `signal` is aborted, its tasks fail at once with the signal's reason.
 */
export async function openPool(workers: number | undefined, effort: number, signal?: AbortSignal): Promise<Pool> {
  signal?.throwIfAborted();
  const count = workers ?? availableParallelism();
  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  signal?.addEventListener('abort', abort);
  let patience = count === 1 ? Infinity : workers === undefined && effort < WORTH_THREADS ? PATIENCE_MS : 0;
  let threads = patience ? undefined : startThreads(count, stop);
  let unbroken = 0;
  let breath: Promise<void> | undefined;
  await threads;
  return {
    lanes: count === 1 ? 1 : 2 * count,
    async run(task) {
      // Signals and the progress bar need the event loop now and then.
      while (unbroken > BREATH_MS) {
        await (breath ??= setImmediate().then(() => void ([unbroken, breath] = [0, undefined])));
      }
      stop.signal.throwIfAborted();
      if (patience <= 0 || isSlow(task)) return (await (threads ??= startThreads(count, stop))).run(task);
      const started = performance.now();
      const tally = perform(task);
      const spent = performance.now() - started;
      unbroken += spent;
      patience -= spent;
      return tally;
    },
    async close() {
      signal?.removeEventListener('abort', abort);
      await (await threads)?.close();
    },
  };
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
