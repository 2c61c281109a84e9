import { LIMITS, withCommas } from '../input/limits.js';
import { refuse } from '../input/problem.js';
import type { Group, Plan } from '../scenario/plan.js';
import { mergeTallies, type Tally } from '../stats/tally.js';
import { effortOf, playStretches, taskFor, type Progress } from './batches.js';
import { inLanes, openPool, type Pool } from './pool.js';
import { LEAST_TRIALS, trialsForPrecision } from './precision.js';

export const METHODS = ['auto', 'sampled', 'exact'] as const;

export interface SimulateOptions {
  /** Trials in each sampled cell. Under `precision` it is the most. */
  trials?: number;
  /** Run each cell until its intervals are this narrow, such as 0.001. */
  precision?: number;
  /** `auto` is exact where the branches are few. */
  method?: (typeof METHODS)[number];
  workers?: number;
  onProgress?: (progress: Progress) => void;
}

/** The most branches walked in one cell. They are counted, not timed, so that every machine decides alike. */
const BRANCHES = { auto: 300_000, exact: 100_000_000 };
/** An exact cell is about as much work as this many attacks. */
const EXACT_EFFORT = 2_000;

function isWalkable({ settings }: Group, { method }: SimulateOptions): boolean {
  return method !== 'sampled' && settings[0].program.schedule === 'steps';
}

function refuseExact({ scenario }: Plan, { encounter }: Group, why: string): never {
  const { at } = scenario.encounters.find(({ name }) => name === encounter) ?? scenario;
  return refuse(
    at,
    `"${encounter}" cannot be worked out exactly: ${why}`,
    'Use --method auto, which samples what it must.',
  );
}

/** The tallies of the groups that the method walks exactly. The rest are to be sampled. */
export async function walkGroups(pool: Pool, plan: Plan, options: SimulateOptions): Promise<Map<Group, Tally>> {
  const branches = BRANCHES[options.method === 'exact' ? 'exact' : 'auto'];
  const walked = new Map<Group, Tally>();
  const played = plan.groups.find((group) => !isWalkable(group, options));
  if (played && options.method === 'exact') refuseExact(plan, played, `a ${played.kind} has too many branches`);
  await inLanes(
    pool.lanes,
    plan.groups.filter((group) => isWalkable(group, options)),
    async (group) => {
      const tally = await pool.run(taskFor(group, { branches }));
      if (tally) walked.set(group, tally);
      else if (options.method === 'exact')
        refuseExact(plan, group, `it has more than the limit of ${withCommas(branches)} branches`);
    },
  );
  return walked;
}

export function openPoolFor({ groups, scenario }: Plan, options: SimulateOptions): Promise<Pool> {
  const trials = options.trials ?? (options.precision ? 1 / options.precision ** 2 : scenario.trials);
  return openPool(
    options.workers,
    groups.reduce((sum, group) => sum + (isWalkable(group, options) ? EXACT_EFFORT : trials * effortOf(group)), 0),
  );
}

/** The tally of every group of a plan. */
export async function simulate(pool: Pool, plan: Plan, options: SimulateOptions): Promise<Map<Group, Tally>> {
  const { precision, onProgress } = options;
  const most = options.trials ?? (precision ? LIMITS.trials : plan.scenario.trials);
  const tallies = await walkGroups(pool, plan, options);
  const progress = { done: 0, total: 0 };
  let stretches = plan.groups
    .filter((group) => !tallies.has(group))
    .map((group) => ({ group, from: 0, to: precision ? Math.min(most, LEAST_TRIALS) : most }));
  while (stretches.length) {
    for (const { group, from, to } of stretches) progress.total += (to - from) * effortOf(group);
    const advanced = (effort: number): void => onProgress?.({ ...progress, done: (progress.done += effort) });
    await playStretches(
      pool,
      stretches,
      ({ group }, tally) => tallies.set(group, mergeTallies(tallies.get(group), tally)),
      advanced,
    );
    stretches = stretches
      .map(({ group, to }) => ({
        group,
        from: to,
        to: precision ? Math.min(most, trialsForPrecision(group, tallies.get(group) as Tally, precision)) : to,
      }))
      .filter(({ from, to }) => from < to);
  }
  return tallies;
}
