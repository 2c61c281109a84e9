import type { Cell } from '../../result/result.js';
import { markOf, type Mark } from '../charts/chart.js';
import { changeUnitOf, unitOf } from '../figures.js';
import { isCutShort, measured, type Metric } from '../study.js';
import { capital } from '../words.js';

/** A cell's figure for a metric, if it has one. */
export function levelMark(cell: Cell, metric: Metric, place: Partial<Mark>): Mark[] {
  const summary = measured(cell, metric.name);
  return summary ? [{ ...place, variant: cell.variant, ...markOf(summary, unitOf(metric.rate), cell.trials) }] : [];
}

/** A cell's difference from the baseline, if it has one. */
export function changeMark(cell: Cell, metric: Metric, place: Partial<Mark>): Mark[] {
  const delta = measured(cell, metric.name)?.delta;
  return delta ? [{ ...place, variant: cell.variant, ...markOf(delta, changeUnitOf(metric.rate)) }] : [];
}

export function titleOf(metric: Metric, cells: Cell[]): string {
  return capital(metric.words) + (cells.some((cell) => isCutShort(cell, metric)) ? ' †' : '');
}
