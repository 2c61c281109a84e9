// Judges every difference from the baseline: whether it is real, and whether it is large.
import { errorFunction } from 'simple-statistics';
import type { Cell } from '../../result/result.js';
import { standardError, type Estimate } from '../../stats/intervals.js';
import type { MetricSummary } from '../../stats/summary.js';
import { isExact, ROUNDING } from '../figures.js';
import { measured, TABLE_WORK, type Encounter, type Metric, type Row, type Study } from '../study.js';

/** From the most to the least remarkable. */
export const VERDICTS = [
  'large',
  'detectable',
  'depends',
  'slight',
  'undecided',
  'assumed',
  'idle',
  'unchanged',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Comparison {
  encounter: Encounter;
  row: Row;
  cell: Cell;
  baseline: Cell;
  metric: Metric;
  before: MetricSummary;
  after: MetricSummary;
  delta: Estimate;
  /** A difference within this either way counts as none. */
  margin: number;
  verdict: Verdict;
  /** The shift that overturns it, where it depends on assumed values. */
  flip?: Flip;
}

/** A difference under one shift of the assumed values. */
interface Flip {
  rule: string;
  by: number;
  delta: Estimate;
}

const MARGIN = { rate: 0.01, amount: 0.02 };
const LARGE_IN_MARGINS = 5;
const ERROR_RATE = 0.05;

export const VERDICT_MEANINGS: Record<Verdict, string> = {
  large: 'A real difference whose whole interval is beyond 5 percentage points for a rate, or 10% for an amount.',
  detectable: 'A real difference that is not shown to be large.',
  depends: 'With assumed damage or armor moved by 2, the difference reverses, or appears where there was none.',
  slight: 'A real difference whose whole interval lies within the margin.',
  undecided: 'No difference is established, but the interval reaches past the margin. More trials would decide it.',
  assumed: 'The figures are close, but rest on values that no source states. That is no evidence that the rules agree.',
  idle: 'Nothing differed, and a changed rule never came into play. The encounter does not test that rule.',
  unchanged: 'No difference is established, and the whole interval lies within the margin.',
};

export const MARGIN_IN_WORDS =
  "The margin is 1 percentage point for a rate and 2% for an amount. An amount's percentages are of the baseline's " +
  'mean, or of its standard deviation if that is greater.';

export function isReal({ verdict }: Comparison): boolean {
  return verdict === 'large' || verdict === 'detectable' || verdict === 'slight';
}

/** The difference counted in margins, by which rates and amounts can be ranked together. */
export function sizeOf({ delta, margin }: Comparison): number {
  return Math.abs(delta.mean) / margin;
}

/** Which differences are real, by Holm's method: at most a 5% chance that any sampled one is called so wrongly. */
export function holm(deltas: Estimate[]): boolean[] {
  const real = deltas.map((delta) => isExact(delta) && Math.abs(delta.mean) > ROUNDING);
  const chanceOf = (delta: Estimate): number =>
    1 - errorFunction(Math.min(10, Math.abs(delta.mean) / standardError(delta) / Math.SQRT2));
  const sampled = deltas
    .flatMap((delta, index) => (isExact(delta) ? [] : [{ index, chance: chanceOf(delta) }]))
    .sort((a, b) => a.chance - b.chance);
  for (const [rank, { index, chance }] of sampled.entries()) {
    if (!(chance <= ERROR_RATE / (sampled.length - rank))) break;
    real[index] = true;
  }
  return real;
}

export function assumedIn({ result }: Study, cells: Cell[]): string[] {
  return [...new Set(cells.flatMap(({ setup }) => result.setups[setup].assumed))];
}

function marginOf({ rate }: Metric, { mean, sd = 0 }: MetricSummary): number {
  const scale = Math.max(Math.abs(mean), sd);
  return rate ? MARGIN.rate : MARGIN.amount * (scale > ROUNDING ? scale : 1);
}

function isWithinMargin({
  delta: {
    ci95: [low, high],
  },
  margin,
}: Omit<Comparison, 'verdict'>): boolean {
  return low >= -margin && high <= margin;
}

/** For each comparison, the shifts under which it has a real difference. They are a family of their own for Holm. */
function realShifts({ result }: Study, pairs: Omit<Comparison, 'verdict'>[]): Flip[][] {
  const shifted = pairs.map(({ cell: { shifts = [] }, metric: { name } }) =>
    (result.partial ? [] : shifts).flatMap(({ rule, by, deltas }) =>
      Object.hasOwn(deltas, name) ? [{ rule, by, delta: deltas[name] }] : [],
    ),
  );
  const all = shifted.flat();
  const real = holm(all.map(({ delta }) => delta));
  const kept = new Set(all.filter((_, index) => real[index]));
  return shifted.map((own) => own.filter((one) => kept.has(one)));
}

function overturns(
  {
    delta: {
      mean,
      ci95: [low, high],
    },
  }: Flip,
  pair: Omit<Comparison, 'verdict'>,
  real: boolean,
): boolean {
  return (real && mean * pair.delta.mean < 0) || (isWithinMargin(pair) && Math.max(low, -high) > pair.margin);
}

function verdictOn({ result }: Study, pair: Omit<Comparison, 'verdict'>, real: boolean): Verdict {
  const { cell, baseline, metric, delta, margin } = pair;
  const [low, high] = delta.ci95;
  const nothingMoved = (): boolean =>
    Object.values(cell.metrics).every((one) => Math.abs(one.delta?.mean ?? 0) <= ROUNDING);
  if (!real && cell.idle.length && nothingMoved()) return 'idle';
  if (isWithinMargin(pair)) {
    const assumes = [cell, baseline].some(({ setup }) => result.setups[setup].assumed.length);
    if (assumes && !TABLE_WORK.test(metric.name)) return 'assumed';
    return real ? 'slight' : 'unchanged';
  }
  if (!real) return 'undecided';
  return Math.max(low, -high) >= LARGE_IN_MARGINS * margin ? 'large' : 'detectable';
}

/** Every comparison that a finding may rest on. They are one family for Holm's method. */
export function compareAll(study: Study): Comparison[] {
  const pairs = study.encounters.flatMap((encounter) => {
    const falls = encounter.metrics.filter(({ name, combatant }) => combatant && name.startsWith('down.'));
    const metrics = [...encounter.telling, ...falls];
    return encounter.rows.flatMap((row) => {
      const [baseline, ...others] = row.cells;
      if (baseline.variant !== study.variants[0]) return [];
      return others.flatMap((cell) =>
        metrics.flatMap((metric) => {
          const [before, after] = [measured(baseline, metric.name), measured(cell, metric.name)];
          if (!before || !after?.delta) return [];
          const margin = marginOf(metric, before);
          return [{ encounter, row, cell, baseline, metric, before, after, delta: after.delta, margin }];
        }),
      );
    });
  });
  const real = holm(pairs.map(({ delta }) => delta));
  const shifts = realShifts(study, pairs);
  return pairs.map((pair, index): Comparison => {
    const flip = shifts[index].find((one) => overturns(one, pair, real[index]));
    return flip ? { ...pair, verdict: 'depends', flip } : { ...pair, verdict: verdictOn(study, pair, real[index]) };
  });
}
