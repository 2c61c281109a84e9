// The last step of every command that makes a result.
import { join, parse, resolve } from 'node:path';
import { printable } from '../input/problem.js';
import { renderHtml } from '../report/formats/html.js';
import { renderSummary } from '../report/formats/terminal.js';
import { jsonPieces } from '../result/pieces.js';
import type { Result } from '../result/result.js';
import { requireWritable, writeTogether } from './folder.js';

export interface OutputFlags {
  json?: boolean;
  out?: string;
}

function folderFor(file: string, { json, out }: OutputFlags): string | undefined {
  return out ?? (json ? undefined : join('reports', parse(file).name));
}

/** Where the report will go, if anywhere. Call it before the trials, so that a bad folder wastes none. */
export function prepareOutput(file: string, flags: OutputFlags): string | undefined {
  const folder = folderFor(file, flags);
  if (folder !== undefined) requireWritable(folder, ['index.html', 'result.json']);
  return folder;
}

/** Sentences are wrapped for a terminal, and left whole for a pipe or a file, where they may be searched. */
export function printSummary(result: Result): void {
  console.log(renderSummary(result, process.stdout.isTTY ? Math.min(process.stdout.columns || 80, 120) : Infinity));
}

function* textOf(result: Result): Generator<string> {
  yield* jsonPieces(result, 'cells');
  yield '\n';
}

/** Prints a result and writes its report. The exit status is 1 if an expectation did not pass. */
export function deliver(result: Result, file: string, flags: OutputFlags): void {
  const folder = folderFor(file, flags);
  if (result.expectations.some(({ verdict }) => verdict !== 'passed')) process.exitCode = 1;
  if (flags.json) for (const piece of textOf(result)) process.stdout.write(piece);
  else printSummary(result);
  if (folder === undefined) return;
  writeTogether(folder, { 'result.json': textOf(result), 'index.html': renderHtml(result) });
  console[flags.json ? 'error' : 'log'](`\nReport: ${printable(resolve(folder, 'index.html'))}`);
}
