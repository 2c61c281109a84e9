import type { Named, Text } from '../input/names.js';
import { refuse, wholeFile } from '../input/problem.js';
import { DEFAULT_RULESET, poolRules } from '../language/library.js';
import { planScenario } from '../scenario/plan.js';
import { Summary, type MetricSummary } from '../stats/summary.js';
import type { Tally } from '../stats/tally.js';
import { taskFor } from './batches.js';
import { perform } from './task.js';

export interface OddsOptions {
  /** The opposing pool. */
  vs?: number;
  limit?: number;
  threshold?: number;
  /** A use of Edge, such as `second_chance`. */
  edge?: string;
  edgeDice?: number;
}

export interface Odds {
  method: 'exact';
  metrics: Record<string, MetricSummary>;
}

/** The exact odds of one test. It is a `test` encounter like any other, put together without reading YAML. */
export function oddsOf(pool: number, { vs, limit, threshold, edge, edgeDice }: OddsOptions = {}): Odds {
  const at = wholeFile('odds');
  if (edgeDice !== undefined && !edge)
    refuse(wholeFile('--edge-dice'), 'it needs a use of Edge', 'Add --edge push_the_limit.');
  const given = (flag: string, value?: number | string): Text | undefined =>
    value === undefined ? undefined : { text: String(value), at: wholeFile(`--${flag}`) };
  const values = Object.entries({ pool, against: vs, limit, threshold }).flatMap(([key, value]): Named<Text>[] =>
    value === undefined ? [] : [{ key, name: key, at, value: { text: String(value), at } }],
  );
  const test = {
    at,
    kind: { text: 'test', at },
    values,
    edge: given('edge', edge),
    edge_dice: given('edge-dice', edgeDice),
  };
  const [group] = planScenario({
    ...{ title: 'odds', seed: '', trials: 0, at, parameters: [], builds: [], expect: [], sources: [] },
    ...{ spareParts: [], mentioned: new Set<string>() },
    variants: [{ name: DEFAULT_RULESET, at, parts: poolRules() }],
    encounters: [{ key: 'odds', name: 'odds', at, value: test }],
  }).groups;
  const tally = perform(taskFor(group, { branches: Infinity })) as Tally;
  return { method: 'exact', metrics: new Summary([group.settings[0].program], tally).metrics(0, 'full') };
}
