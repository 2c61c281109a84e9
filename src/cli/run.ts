import { loadScenario, runScenario } from '../index.js';
import type { RunFlags } from './options.js';
import { printJson } from './output.js';

export async function run(file: string, flags: RunFlags): Promise<void> {
  const result = await runScenario(loadScenario(file, flags), flags);
  if (flags.json) printJson(result);
  else
    for (const { encounter, variant, metric, wanted, found, verdict } of result.expectations)
      console.log(verdict, encounter, variant, metric, wanted, found?.mean);
  if (result.expectations.some(({ verdict }) => verdict !== 'passed')) process.exitCode = 1;
}
