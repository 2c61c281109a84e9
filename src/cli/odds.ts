import { oddsOf, type OddsOptions } from '../run/odds.js';
import { printJson } from './output.js';

/** Chances below this end the table. */
const LEAST_SHOWN = 0.00005;

function percent(chance: number): string {
  if (chance > 0 && chance < LEAST_SHOWN) return '<0.01%';
  return chance < 1 - 1e-12 && chance > 1 - LEAST_SHOWN ? '>99.99%' : `${(100 * chance).toFixed(2)}%`;
}

export function odds(pool: number, flags: OddsOptions & { json?: boolean }): void {
  const found = oddsOf(pool, flags);
  if (flags.json) return printJson(found);
  const { success, hits, net_hits, glitch, critical_glitch } = found.metrics;
  const opposed = flags.vs !== undefined;
  const lines = [
    `Success          ${percent(success.mean)}`,
    `Mean hits        ${hits.mean.toFixed(2)}`,
    `Glitch           ${percent(glitch.mean)}`,
    `Critical glitch  ${percent(critical_glitch.mean)}`,
    '',
    `${(opposed ? 'Net hits' : 'Hits').padStart(8)}   Exactly  At least`,
  ];
  let atLeast = 1;
  for (const [value, chance] of (opposed ? net_hits : hits).distribution ?? []) {
    if (chance >= LEAST_SHOWN)
      lines.push(String(value).padStart(8) + percent(chance).padStart(10) + percent(atLeast).padStart(10));
    atLeast -= chance;
  }
  return console.log(lines.join('\n'));
}
