import { parseNumber, plainMinus } from '../input/numbers.js';
import { refuse, wholeFile } from '../input/problem.js';
import { halfWidth, ROUNDING, type Estimate } from '../stats/intervals.js';
import type { MetricSummary } from '../stats/summary.js';

export interface Goal {
  metric: string;
  /** `=` asks for the nearest value. */
  relation: '>=' | '>' | '<=' | '<' | '=';
  /** Whether `target` is a difference from the baseline. */
  relative: boolean;
  target: number;
}

/** A figure counts as clearly above or below when this many half-widths say so, since a search looks many times. */
const CLEARLY = 1.5;

const RELATIONS: Record<string, Goal['relation']> = {
  ...{ '>=': '>=', '≥': '>=', '=>': '>=', '>': '>', '<=': '<=', '≤': '<=', '=<': '<=', '<': '<' },
  ...{ '=': '=', '==': '=', matches: '=' },
};

/** Reads `win.runners >= 90%`, `turns < 3`, `damage = baseline` or `hit >= baseline - 0.05`. */
export function parseGoal(typed: string): Goal {
  const [metric, relation = '', bound = '', ...more] = typed
    .split(/([<>=≥≤]+|\smatches\s)/)
    .map((piece) => piece.trim());
  const offset = /^(?:the )?baseline(.*)$/i.exec(bound)?.[1].replace(/\s/g, '');
  const isOffset = offset !== undefined && /^([+-]|$)/.test(plainMinus(offset));
  const target = parseNumber(isOffset ? offset || '0' : bound);
  if (!metric || !Object.hasOwn(RELATIONS, relation) || target === undefined || more.length)
    refuse(
      wholeFile('--goal'),
      `cannot read the goal "${typed}"`,
      'Write one comparison in quotes, such as "win.runners >= 90%" or "damage = baseline". Repeat --goal for more.',
    );
  return { metric, relation: RELATIONS[relation], relative: isOffset, target };
}

/** How far a cell is on the good side of a goal, or for `=` above it. Nothing, if the metric has no value there. */
export function marginOf(goal: Goal, metrics: Record<string, MetricSummary>): Estimate | undefined {
  const measured = Object.hasOwn(metrics, goal.metric) ? metrics[goal.metric] : undefined;
  const found = goal.relative ? measured?.delta : measured;
  if (!found) return undefined;
  const sign = goal.relation.startsWith('<') ? -1 : 1;
  const [mean, ...ends] = [found.mean, ...found.ci95].map((value) => sign * (value - goal.target));
  return { mean, ci95: [Math.min(...ends), Math.max(...ends)] };
}

/** Whether the best estimate meets a goal. */
export function meets({ relation }: Goal, margin: Estimate | undefined): boolean {
  return !!margin && (relation === '=' || margin.mean > (relation.endsWith('=') ? -ROUNDING : ROUNDING));
}

/** Whether `a` is above `b` by more than noise or rounding. */
export function isClearlyAbove(a: Estimate, b: Estimate): boolean {
  return a.mean - b.mean > ROUNDING + CLEARLY * Math.hypot(a.mean - a.ci95[0], b.ci95[1] - b.mean);
}

/** Whether more trials could change which of two figures is the greater. */
export function isClose(a: Estimate, b: Estimate): boolean {
  return halfWidth(a) + halfWidth(b) > 0 && !isClearlyAbove(a, b) && !isClearlyAbove(b, a);
}
