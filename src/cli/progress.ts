import type { SingleBar } from 'cli-progress';
import { wrap } from '../report/words.js';
import type { RunOptions } from '../run/run.js';
import { collectGarbageSooner } from './v8.js';

export type Listeners = Pick<RunOptions, 'onProgress' | 'onRough'>;

/** A job that is over sooner than this shows no bar. */
const QUIET_MS = 300;
const ROUGH_LINES = 3;

function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

async function openBar(): Promise<{ listeners: Listeners; stop: () => void }> {
  const { MultiBar, Presets } = await import('cli-progress');
  const { renderRough } = await import('../report/formats/rough.js');
  // Line wrap is left on, since a process that is killed cannot turn it on again.
  const bars = new MultiBar({ barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  const addLine = (): SingleBar => bars.create(1, 0, { text: '' }, { format: (_, __, { text }) => text });
  let lines: SingleBar[] | undefined;
  let bar: SingleBar | undefined;
  let first: { time: number; done: number; isChecking?: true } | undefined;
  const listeners: Listeners = {
    onProgress({ done, total, isLearning, isChecking }) {
      if (!first || first.isChecking !== isChecking) first = { time: performance.now(), done, isChecking };
      const spent = performance.now() - first.time;
      if (spent < QUIET_MS || done <= first.done) return;
      const payload = {
        doing: isChecking ? 'checking assumptions' : isLearning ? 'learning to play' : 'playing',
        left: duration((spent * (total - done)) / (done - first.done)),
      };
      if (bar) return bar.update(done / total, payload);
      bar = bars.create(1, done / total, payload, { format: '{bar} {percentage}%  {doing}, {left} left' });
      bars.update();
    },
    onRough(rough, isLearning) {
      const texts = wrap(renderRough(rough, isLearning), (process.stderr.columns || 80) - 1);
      lines ??= Array.from({ length: ROUGH_LINES }, addLine);
      lines.forEach((line, index) => line.update({ text: texts[index] ?? '' }));
      bars.update();
    },
  };
  return { listeners, stop: () => bars.stop() };
}

/** Readies the process for a long job. Compiling shows no progress, so a terminal gets a word, which is later written over. */
export function startWork(): number {
  collectGarbageSooner();
  if (process.stderr.isTTY) process.stderr.write('Preparing…\r');
  return performance.now();
}

/** Runs a job with a progress bar and rough figures, if standard error is a terminal. */
export async function withBar<T>(job: (listeners: Listeners) => Promise<T>): Promise<T> {
  const bar = process.stderr.isTTY ? await openBar() : undefined;
  return job(bar?.listeners ?? {}).finally(bar?.stop);
}

/** The same, and then says there how long it has been since the start. */
export async function withProgress<T>(job: (listeners: Listeners) => Promise<T>, started = startWork()): Promise<T> {
  const outcome = await withBar(job);
  const spent = performance.now() - started;
  console.error(`Took ${spent < 10_000 ? `${(spent / 1000).toFixed(2)} s` : duration(spent)}.`);
  return outcome;
}
