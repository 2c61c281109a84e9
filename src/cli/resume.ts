// Keeping the work of a run that was cut short, and taking it up again.
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, printable, refuse, wholeFile } from '../input/problem.js';
import { partialResultOf, planStudy, type Study } from '../run/run.js';
import { differenceOf, inputsOf, ledgerOf, readSaved, writeSaved, type Saved } from '../run/saved.js';
import { loadScenario } from '../scenario/read.js';
import { deliver } from './deliver.js';
import { writeTogether } from './folder.js';
import type { RunFlags } from './options.js';

/** Where a partial report goes when a complete one is in its place. */
const ASIDE = 'partial';

/** Takes over saved work wherever it is further along than the study's own. */
function adopt(study: Study, saved: Saved): void {
  const { tallies, goals } = ledgerOf({ ...saved, shard: study.shard }, study, false);
  for (const [group, tally] of tallies) {
    if (tally.trials <= (study.tallies.get(group)?.trials ?? -1)) continue;
    study.tallies.set(group, tally);
    const goal = goals.get(group);
    if (goal !== undefined) study.goals.set(group, goal);
  }
}

/** The options of the interrupted run need not be given again. */
export function resumeStudy(file: string, flags: RunFlags & Pick<Study, 'shard'>, path: string | undefined): Study {
  if (path === undefined)
    refuse(wholeFile('--resume'), 'with --json it needs --out, the folder of the interrupted run');
  if (!existsSync(path)) {
    refuse(
      wholeFile(dirname(path)),
      'there is no interrupted run to resume here',
      'Give the same --out, or leave out --resume.',
    );
  }
  const saved = readSaved(path);
  const scenario = loadScenario(file, { set: { ...saved.inputs.set, ...flags.set } });
  const study = planStudy(scenario, { ...saved.inputs.options, ...flags }, flags.shard);
  const difference =
    differenceOf(saved.inputs, inputsOf(study)) ??
    (JSON.stringify(saved.shard) !== JSON.stringify(study.shard) && 'it was made for another shard');
  if (difference) {
    refuse(
      wholeFile(path),
      `cannot resume, since the inputs have changed: ${difference}`,
      'Undo the change, or start again without --resume.',
    );
  }
  adopt(study, saved);
  return study;
}

/** Does something with the work saved here, if it is sound and of this very study. */
function withSameStudy(study: Study, path: string, use: (saved: Saved) => void): void {
  try {
    const saved = readSaved(path);
    if (!differenceOf(saved.inputs, inputsOf(study))) use(saved);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Someone who forgot --resume, and stops the run to add it, loses nothing. */
export function keepWork(study: Study, path: string): void {
  // The study may be under way, so it is not to be changed.
  const copy = { ...study, tallies: new Map(study.tallies), goals: new Map(study.goals) };
  withSameStudy(copy, path, (saved) => adopt(copy, saved));
  writeTogether(dirname(path), { [basename(path)]: writeSaved(copy) });
}

function holdsPartial(folder: string): boolean {
  const path = join(folder, 'result.json');
  // Quotes inside users' text are escaped, so only the key itself matches.
  return existsSync(path) && readFileSync(path).includes('"partial":true');
}

export function deliverPartial(study: Study, file: string, flags: RunFlags, folder: string | undefined): void {
  const isTaken =
    folder !== undefined &&
    ['index.html', 'result.json'].some((name) => existsSync(join(folder, name))) &&
    !holdsPartial(folder);
  if (isTaken) console.error(`The report of an earlier run stays as it is in ${printable(folder)}.`);
  deliver(partialResultOf(study), file, { ...flags, out: isTaken ? join(folder, ASIDE) : folder });
}

/** Once a study is complete, what was kept of it is removed. Another study's work stays. */
export function discardWork(study: Study, path: string): void {
  withSameStudy(study, path, () => {
    rmSync(path);
    const aside = join(dirname(path), ASIDE);
    if (study.shard || !holdsPartial(aside)) return;
    for (const name of ['index.html', 'result.json']) rmSync(join(aside, name), { force: true });
    if (!readdirSync(aside).length) rmdirSync(aside);
  });
}
