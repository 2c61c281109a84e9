// Writing a report's files, so that a failure leaves what was there before.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { causeOf } from '../input/files.js';
import { refuse, wholeFile } from '../input/problem.js';

function refuseFolder(folder: string, cause: string): never {
  return refuse(wholeFile(folder), `cannot write the report here: ${cause}`, 'Choose another folder with --out.');
}

function attempt(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    refuseFolder(folder, causeOf(error));
  }
}

/** Refuses a folder in which these files could not be written. It creates nothing that stays. */
export function requireWritable(folder: string, names: string[]): void {
  if (!folder) refuse(wholeFile('--out'), 'it needs the name of a folder');
  let nearest = resolve(folder);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  attempt(folder, () => rmSync(mkdtempSync(join(nearest, '.nethits-')), { recursive: true }));
  for (const name of names) {
    const path = join(folder, name);
    if (existsSync(path) && statSync(path).isDirectory()) refuseFolder(folder, `${name} is a folder`);
  }
}

function writePieces(path: string, pieces: Iterable<string>): void {
  const file = openSync(path, 'w');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Every file is written in full before any replaces an earlier one, so the files of a report always belong together. */
export function writeTogether(folder: string, files: Record<string, string | Iterable<string>>): void {
  requireWritable(folder, Object.keys(files));
  attempt(folder, () => {
    mkdirSync(folder, { recursive: true });
    const staging = mkdtempSync(join(folder, '.nethits-'));
    try {
      for (const [name, text] of Object.entries(files))
        writePieces(join(staging, name), typeof text === 'string' ? [text] : text);
      for (const name of Object.keys(files)) renameSync(join(staging, name), join(folder, name));
    } finally {
      rmSync(staging, { recursive: true });
    }
  });
}
