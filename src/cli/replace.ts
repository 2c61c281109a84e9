// Writing output, which replaces only the same scenario's own earlier output unless it is forced.
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { disk } from '#disk';
import { mapAll, refuse, wholeFile } from '../input/problem.js';
import { requireWritable, writeTogether, type Contents } from './folder.js';
import { digestOfFile, objectionTo, recordOf, recordPath, RECORDS, recordText, type Owner } from './owner.js';

export interface Target {
  folder: string;
  owner: Owner;
  force?: boolean;
}

/** Refuses now what `writeOutput` would refuse later. Call it before the trials, so that a bad folder wastes none. */
export function requireReplaceable({ folder, owner, force }: Target, names: string[]): void {
  requireWritable(folder, names);
  const taken = names.map((name) => join(folder, name)).filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  mapAll(taken, (path) => {
    if (disk.realPath(path) === owner.file)
      refuse(wholeFile(path), 'the output would replace the file that it is made from', 'Choose another --out.');
    const objection = !force && objectionTo(path, owner);
    if (objection)
      refuse(
        wholeFile(path),
        `this file is in the way, and ${objection}`,
        'Write somewhere else with --out, or replace it with --force.',
      );
  });
}

/** Writes files whole or not at all. If they are a `set`, the owner's other files of that set are removed. */
export function writeOutput(target: Target, files: Contents, set?: string): void {
  const { folder, owner } = target;
  requireReplaceable(target, Object.keys(files));
  writeTogether(folder, files, (staging) => {
    const records = Object.keys(files).map((name) => {
      const path = join(folder, name);
      const replaced = target.force && objectionTo(path, owner) ? [] : [path];
      const versions = [join(staging, name), ...replaced].flatMap((one) => digestOfFile(one) ?? []);
      return [recordPath(name), recordText(path, { owner, versions, set })];
    });
    return Object.fromEntries(records) as Contents;
  });
  if (set === undefined) return;
  const isStale = (name: string): boolean => !Object.hasOwn(files, name) && recordOf(join(folder, name))?.set === set;
  removeOutput(target, readdirSync(folder).filter(isStale));
}

/** Removes those of these files that are the owner's and unchanged, and the folder if that empties it. */
export function removeOutput({ folder, owner }: Target, names: string[]): void {
  for (const path of names.map((name) => join(folder, name))) {
    if (objectionTo(path, owner)) continue;
    for (const file of [path, recordPath(path)]) rmSync(file, { force: true });
    for (const emptied of [join(folder, RECORDS), dirname(path)])
      if (existsSync(emptied) && !readdirSync(emptied).length) rmdirSync(emptied);
  }
}
