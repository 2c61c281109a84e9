import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { printable, refuse, wholeFile } from '../input/problem.js';
import { WorkerCrash } from '../run/pool.js';
import { completeStudy, partialResultOf, planStudy, resultOf, type Study } from '../run/run.js';
import type { Shard } from '../run/shares.js';
import { loadScenario } from '../scenario/read.js';
import { deliver, prepareOutput } from './deliver.js';
import { writeTogether } from './folder.js';
import type { RunFlags } from './options.js';
import { printJson } from './output.js';
import { withProgress } from './progress.js';

type Flags = RunFlags & { shard?: Shard; resume?: boolean };

/** Ctrl-C, and what a scheduler sends at its time limit. */
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** The name says which shard it is, so that all of them can share a folder. */
function fileFor(what: 'shard' | 'resume', shard?: Shard): string {
  return `${what}${shard ? `-${shard.index}-of-${shard.count}` : ''}.json`;
}

/** Gives the signal or the crash that cut the study short, if one did, once its finished work is safe. */
async function play(
  study: Study,
  { workers }: Flags,
  kept?: string,
): Promise<NodeJS.Signals | WorkerCrash | undefined> {
  const stop = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => stop.abort(signal);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await withProgress((onProgress) => completeStudy(study, { workers, onProgress, signal: stop.signal }));
    return undefined;
  } catch (cause) {
    if (!(cause instanceof WorkerCrash) && !(stop.signal.aborted && cause === stop.signal.reason)) throw cause;
    if (stop.signal.aborted) console.error(`Interrupted${study.tallies.size ? '' : ' before any work was finished'}.`);
    if (kept !== undefined && study.tallies.size) (await import('./resume.js')).keepWork(study, kept);
    return cause as NodeJS.Signals | WorkerCrash;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

async function deliverShard(study: Study, folder: string, { json }: Flags): Promise<void> {
  const name = fileFor('shard', study.shard);
  writeTogether(folder, { [name]: (await import('../run/saved.js')).writeSaved(study) });
  if (json) printJson(partialResultOf(study));
  console[json ? 'error' : 'log'](`Shard: ${printable(join(folder, name))}`);
}

export async function run(file: string, flags: Flags): Promise<void> {
  const { shard, resume, out } = flags;
  if (shard && out === undefined) refuse(wholeFile('--shard'), 'it needs --out, the folder to write the shard to');
  const folder = prepareOutput(file, flags);
  const kept = folder && join(folder, fileFor('resume', shard));
  const study = resume
    ? (await import('./resume.js')).resumeStudy(file, flags, kept)
    : planStudy(loadScenario(file, flags), flags, shard);
  const wasKept = kept !== undefined && existsSync(kept);
  if (wasKept && !resume) console.error(`Starting afresh. --resume would go on from ${printable(kept)}.`);

  const cause = await play(study, flags, kept);
  if (cause instanceof WorkerCrash) throw cause;
  if (cause) {
    if (study.tallies.size && !shard) (await import('./resume.js')).deliverPartial(study, file, flags, folder);
    process.exitCode = 128 + constants.signals[cause];
    return;
  }
  if (shard && out !== undefined) await deliverShard(study, out, flags);
  else deliver(resultOf(study), file, flags);
  if (wasKept) (await import('./resume.js')).discardWork(study, kept);
}
