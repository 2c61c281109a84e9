// The commands of the analyses, which differ only in their options.
import { join, parse } from 'node:path';
import {
  blame,
  robustness,
  solve,
  weights,
  type AnalysisOptions,
  type BlameOptions,
  type RobustnessOptions,
  type WeightsOptions,
} from '../analysis/index.js';
import type { Result } from '../result/result.js';
import { loadScenario } from '../scenario/read.js';
import type { Scenario } from '../scenario/scenario.js';
import { deliver, prepareOutput } from './deliver.js';
import type { RunFlags } from './options.js';
import { withProgress } from './progress.js';

interface SolveFlags {
  for: string;
  goal: string[];
  largest?: boolean;
  smallest?: boolean;
}

/** The report goes in a folder named after the command, inside the plain run's, so that neither replaces the other. */
async function analyse<Options extends AnalysisOptions>(
  verb: string,
  analysis: (scenario: Scenario, options: Options) => Promise<Result>,
  file: string,
  flags: RunFlags & Options,
): Promise<void> {
  const scenario = loadScenario(file, flags);
  const output = { ...flags, out: flags.out ?? (flags.json ? undefined : join('reports', parse(file).name, verb)) };
  prepareOutput(file, output);
  deliver(await withProgress((onProgress) => analysis(scenario, { ...flags, onProgress })), file, output);
}

export function solveCommand(file: string, flags: RunFlags & SolveFlags): Promise<void> {
  const prefer = (['largest', 'smallest'] as const).find((end) => flags[end]);
  return analyse('solve', solve, file, { ...flags, goals: flags.goal, prefer });
}

export function blameCommand(file: string, flags: RunFlags & BlameOptions): Promise<void> {
  return analyse('blame', blame, file, flags);
}

export function weightsCommand(file: string, flags: RunFlags & WeightsOptions): Promise<void> {
  return analyse('weights', weights, file, flags);
}

export function robustnessCommand(file: string, flags: RunFlags & RobustnessOptions): Promise<void> {
  return analyse('robustness', robustness, file, flags);
}
