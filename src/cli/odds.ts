import { LIMITS } from '../input/limits.js';
import { readWhole } from '../input/numbers.js';
import { refuse, wholeFile } from '../input/problem.js';
import type { OddsOptions } from '../run/odds.js';
import { oddsOfSum, type SumOptions } from '../run/sums.js';
import { printJson } from './output.js';

type Flags = OddsOptions & SumOptions & { json?: boolean };

/** Chances below this end the table. */
const LEAST_SHOWN = 0.00005;

function percent(chance: number): string {
  if (chance > 0 && chance < LEAST_SHOWN) return '<0.01%';
  return chance < 1 - 1e-12 && chance > 1 - LEAST_SHOWN ? '>99.99%' : `${(100 * chance).toFixed(2)}%`;
}

function table(heading: string, distribution: [number, number][] = []): string[] {
  const lines = ['', `${heading.padStart(8)}   Exactly  At least`];
  let atLeast = 1;
  for (const [value, chance] of distribution) {
    if (chance >= LEAST_SHOWN)
      lines.push(String(value).padStart(8) + percent(chance).padStart(10) + percent(atLeast).padStart(10));
    atLeast -= chance;
  }
  return lines;
}

function refuseGiven(flags: Record<string, unknown>, cause: string, hint: string): void {
  for (const [flag, value] of Object.entries(flags)) if (value !== undefined) refuse(wholeFile(flag), cause, hint);
}

async function ofPool(text: string, flags: Flags): Promise<void> {
  const pool = readWhole({ text, at: wholeFile('the pool') }, 'it', 0, LIMITS.dice);
  const forSums = { '--passes': flags.passes, '--pass-cost': flags.passCost };
  refuseGiven(forSums, 'it needs dice that are added up', 'Write them like 3d6+12.');
  const found = (await import('../run/odds.js')).oddsOf(pool, flags);
  if (flags.json) return printJson(found);
  const { success, hits, net_hits, glitch, critical_glitch } = found.metrics;
  const lines = [
    `Success          ${percent(success.mean)}`,
    `Mean hits        ${hits.mean.toFixed(2)}`,
    `Glitch           ${percent(glitch.mean)}`,
    `Critical glitch  ${percent(critical_glitch.mean)}`,
    ...(flags.vs === undefined ? table('Hits', hits.distribution) : table('Net hits', net_hits.distribution)),
  ];
  return console.log(lines.join('\n'));
}

function ofSum(text: string, flags: Flags): void {
  const found = oddsOfSum(text, flags);
  const forPools = { '--vs': flags.vs, '--limit': flags.limit, '--edge': flags.edge, '--edge-dice': flags.edgeDice };
  refuseGiven(forPools, 'it is for a pool that counts hits, not for a sum', 'Write a pool as a plain number: 12.');
  if (flags.json) return printJson(found);
  const { success, mean, phases, totals } = found;
  const lines = [
    ...(success === undefined ? [] : [`Success          ${percent(success)}`]),
    `Mean total       ${mean.toFixed(2)}`,
    ...(phases ? table('Phases', phases) : table('Total', totals)),
  ];
  return console.log(lines.join('\n'));
}

export async function odds(dice: string, flags: Flags): Promise<void> {
  return /\dd|d\d/i.test(dice) ? ofSum(dice, flags) : ofPool(dice, flags);
}
