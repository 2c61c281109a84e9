import { refuse } from '../input/problem.js';
import { buildResult } from '../result/build.js';
import { checkExpectations } from '../result/expectations.js';
import type { Result } from '../result/result.js';
import { planScenario, type Plan } from '../scenario/plan.js';
import type { Scenario } from '../scenario/scenario.js';
import { commandFor } from './command.js';
import { openPoolFor, simulate, type SimulateOptions } from './simulate.js';

export interface RunOptions extends SimulateOptions {
  seed?: string;
}

/** Checks and compiles a scenario, with its `expect` entries, without running it. */
export function checkScenario(scenario: Scenario, { seed }: RunOptions = {}): Plan {
  const plan = planScenario({ ...scenario, seed: seed ?? scenario.seed });
  checkExpectations(plan);
  return plan;
}

/** Runs every cell of a scenario. Bad input is an `InputError`. */
export async function runScenario(scenario: Scenario, options: RunOptions = {}): Promise<Result> {
  const plan = checkScenario(scenario, options);
  if (!plan.groups.length) refuse(scenario.at, 'there is nothing to run: the file has no "encounters"');
  const pool = await openPoolFor(plan, options);
  try {
    return buildResult(plan, await simulate(pool, plan, options), commandFor('run', scenario, options));
  } finally {
    await pool.close();
  }
}
