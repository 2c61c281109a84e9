import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { watch as watchFiles, type FSWatcher } from 'chokidar';
import { causeOf } from '../input/files.js';
import { InputError, printable } from '../input/problem.js';
import { Reruns } from '../run/rerun.js';
import { completeStudy, resultOf } from '../run/run.js';
import { loadScenario } from '../scenario/read.js';
import { deliver, folderFor, REPORT, requireDeliverable } from './deliver.js';
import { requireWritable } from './folder.js';
import { warnAbout } from './left-out.js';
import type { RunFlags } from './options.js';
import { ownerOf } from './owner.js';
import { startWork, withProgress } from './progress.js';
import { compiling } from './v8.js';

/** An editor's save can be several writes. */
const SETTLE_MS = 120;

/** Every file that loading reads or tries to, with the targets of links. */
function filesInvolved(file: string, flags: RunFlags): Set<string> {
  const paths = [file];
  try {
    loadScenario(file, { ...flags, onRead: (path) => paths.push(path) });
  } catch (error) {
    // The run that follows reports it.
    if (!(error instanceof InputError)) throw error;
  }
  return new Set(paths.flatMap((path) => (existsSync(path) ? [resolve(path), realpathSync(path)] : [resolve(path)])));
}

/** It watches their folders, since an editor may save by putting a new file in the place of the old. */
async function watchFor(files: Set<string>, changed: (path: string) => void): Promise<FSWatcher> {
  const wanted = new Set(files);
  const folders = [...files].map((path) => {
    let folder = dirname(path);
    for (; !existsSync(folder); folder = dirname(folder)) wanted.add(folder);
    return folder;
  });
  const watcher = watchFiles([...new Set(folders)], {
    depth: 0,
    ignoreInitial: true,
    ignored: (path) => !wanted.has(resolve(path)) && !folders.includes(resolve(path)),
  });
  watcher.on('all', (_, path) => wanted.has(resolve(path)) && changed(path));
  watcher.on('error', (error) => console.error(`Cannot watch for changes: ${printable(causeOf(error))}`));
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return watcher;
}

async function runOnce(file: string, flags: RunFlags, reruns: Reruns, signal: AbortSignal): Promise<void> {
  try {
    const scenario = loadScenario(file, flags);
    const destination = { ...flags, folder: folderFor(file, flags), owner: ownerOf(scenario) };
    requireDeliverable(destination);
    const started = startWork();
    const study = compiling(() => reruns.studyOf(scenario, flags));
    warnAbout(study.plan);
    const result = await withProgress(async (listeners) => {
      await completeStudy(study, { ...listeners, workers: flags.workers, signal }, reruns.startRun(study));
      return resultOf(study);
    }, started);
    deliver(result, destination);
  } catch (error) {
    if (error instanceof InputError) console.error(`${error.message}\nThe report is left as it was.`);
    else if (!signal.aborted) throw error;
  }
}

/** Runs a scenario again whenever one of its files is saved, until Ctrl-C. A run that is overtaken is dropped. */
export async function watch(file: string, flags: RunFlags): Promise<never> {
  requireWritable(folderFor(file, flags) as string, REPORT);
  process.on('SIGINT', () => process.exit(130));
  const reruns = new Reruns();
  for (;;) {
    const edit = new AbortController();
    const files = filesInvolved(file, flags);
    const watcher = await watchFor(files, (path) => edit.abort(path));
    // A save before the watcher was ready may have brought in another file.
    if ([...filesInvolved(file, flags)].every((path) => files.has(path))) {
      await runOnce(file, flags, reruns, edit.signal);
      if (!edit.signal.aborted) {
        console.error('Watching for changes. Ctrl-C stops.');
        await once(edit.signal, 'abort');
      }
      console.error(`\nChanged: ${printable(String(edit.signal.reason))}`);
    }
    await watcher.close();
    await setTimeout(SETTLE_MS);
  }
}
