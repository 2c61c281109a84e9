import { cpus } from 'node:os';
import { runBenchmark, type BenchOptions, type Row } from '../bench/bench.js';
import { millions } from '../bench/row.js';
import { printable } from '../input/problem.js';
import { printJson } from './output.js';

function line({ name, measured, ratio, against, target, met }: Row): string {
  const goal = target
    ? `${'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`}: ${met ? 'met' : 'MISSED'}`
    : '';
  return `${printable(name).padEnd(40)}${measured.padEnd(38)}${`${ratio.toPrecision(3)} × ${against}`.padEnd(36)}${goal}`.trimEnd();
}

export async function bench(file: string | undefined, flags: BenchOptions & { json?: boolean }): Promise<void> {
  const measured = await runBenchmark({ ...flags, file }, (row) =>
    (flags.json ? console.error : console.log)(line(row)),
  );
  const machine = `${cpus().length} × ${cpus()[0]?.model} (${process.arch}), Node ${process.versions.node}`;
  if (flags.json) return printJson({ machine, ...measured });
  const { pools, attacks, fight_attacks } = measured.baseline;
  return console.log(
    `\nBaseline: ${millions(pools, 'pools')}, ${millions(attacks, 'attacks')}, ${millions(fight_attacks, 'attacks in fights')}.\nMachine: ${machine}.`,
  );
}
