// A result arranged for reading: each encounter with its distinct points, and each point with its variants.
import { middleOf } from '../result/evenly.js';
import type { Cell, EncounterInfo, Result } from '../result/result.js';
import type { MetricSummary } from '../stats/summary.js';
import { ROUNDING } from './figures.js';
import { metricInWords, type Point } from './words.js';

export interface Metric {
  name: string;
  words: string;
  rate: boolean;
  about?: string;
  combatant?: string;
  step?: string;
}

/** The cells of one encounter at one point, in the order of the variants. */
export interface Row {
  /** Only the parameters that make a difference to the encounter. */
  at: Point;
  cells: Cell[];
}

export interface Encounter {
  info: EncounterInfo;
  rows: Row[];
  /** The parameters that it is swept over, the longest first. */
  axes: Result['parameters'];
  metrics: Metric[];
  /** The metrics of the whole encounter that tell something, in order of interest. */
  telling: Metric[];
}

export interface Study {
  result: Result;
  /** The first is the baseline. */
  variants: string[];
  /** Those that have cells and are not bouts of a tournament. */
  encounters: Encounter[];
}

/** What a game costs to play, whatever the weapons do. */
export const TABLE_WORK = /^(player_|gm_)?(rolls|dice)(_|$)/;
const LENGTHS = /^(player_|gm_)?(turns|attacks|actions|rolls|dice|seconds)(_|$)/;

const RARE_OUTCOME = 0.005;

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function measured(cell: Cell, metric: string): MetricSummary | undefined {
  return Object.hasOwn(cell.metrics, metric) ? cell.metrics[metric] : undefined;
}

export function cellOf({ cells }: Row, variant: string): Cell | undefined {
  return cells.find((cell) => cell.variant === variant);
}

export function unfinishedShare(cell: Cell): number {
  return measured(cell, 'unfinished')?.mean ?? 0;
}

/** Whether the metric is a length that some unfinished trials stopped counting. */
export function isCutShort(cell: Cell, metric: Pick<Metric, 'name' | 'rate'>): boolean {
  return !metric.rate && LENGTHS.test(metric.name) && unfinishedShare(cell) > ROUNDING;
}

/** A point without the parameters that the encounter does not read or that never vary. */
export function pointFor({ encounters, parameters }: Result, encounter: string, at: Point): Point {
  const read = encounters.find(({ name }) => name === encounter)?.parameters;
  const varies = (name: string): boolean => parameters.some((one) => one.name === name && one.values.length > 1);
  return Object.fromEntries(Object.entries(at).filter(([name]) => varies(name) && (!read || read.includes(name))));
}

function metricsOf({ metrics }: EncounterInfo): Metric[] {
  return Object.entries(metrics).map(([name, meaning]) => ({
    ...meaning,
    name,
    words: metricInWords(name, meaning.rate),
  }));
}

export function metricNamed({ encounters }: Result, encounter: string, name: string): Metric {
  const info = encounters.find((one) => one.name === encounter);
  const rate = !!info && Object.hasOwn(info.metrics, name) && info.metrics[name].rate;
  return { name, rate, words: metricInWords(name, rate) };
}

function tellingMetrics(metrics: Metric[], cells: Cell[]): Metric[] {
  const occurs = (name: string, least: number): boolean =>
    cells.some((cell) => Math.abs(measured(cell, name)?.mean ?? 0) > least);
  const wins = metrics.filter(({ name }) => name.startsWith('win.'));
  // With two sides and next to no other outcome, the second win rate only mirrors the first.
  const rare = ['unfinished', 'draw'].filter((name) => !occurs(name, RARE_OUTCOME));
  const left = [...rare, 'empty_attacks', ...(wins.length === 2 && rare.length === 2 ? [wins[1].name] : [])];
  const isOneRoll = ({ name }: Metric): boolean =>
    name === 'rolls' && cells.every((cell) => Math.abs((measured(cell, name)?.mean ?? 1) - 1) < ROUNDING);
  const tells = (metric: Metric, index: number): boolean =>
    !index || (!left.includes(metric.name) && occurs(metric.name, ROUNDING) && !isOneRoll(metric));
  const telling = metrics.filter(({ combatant, step }) => !combatant && !step).filter(tells);
  // Where all damage is Physical, say, the second metric only repeats the first.
  const repeats = (metric: Metric, earlier: Metric): boolean =>
    !metric.rate &&
    cells.every((cell) => {
      const [own, other] = [measured(cell, metric.name), measured(cell, earlier.name)];
      return own?.sd !== undefined && own.mean === other?.mean && own.sd === other.sd;
    });
  return telling.filter((metric, index) => !telling.slice(0, index).some((earlier) => repeats(metric, earlier)));
}

export function studyOf(result: Result): Study {
  const variants = result.variants.map(({ name }) => name);
  const cellsOf = new Map(groupBy(result.cells, ({ encounter }) => encounter).map((all) => [all[0].encounter, all]));
  const encounters = result.encounters.flatMap((info): Encounter[] => {
    const cells = cellsOf.get(info.name);
    if (!cells || info.bout) return [];
    const axes = result.parameters.filter(({ name, values }) => values.length > 1 && info.parameters.includes(name));
    const rows = groupBy(cells, ({ at }) => axes.map(({ name }) => at[name])).map((same) => ({
      at: pointFor(result, info.name, same[0].at),
      cells: variants.flatMap((variant) => same.find((cell) => cell.variant === variant) ?? []),
    }));
    const metrics = metricsOf(info);
    axes.sort((a, b) => b.values.length - a.values.length);
    return [{ info, rows, axes, metrics, telling: tellingMetrics(metrics, cells) }];
  });
  return { result, variants, encounters };
}

/** The point nearest the middle of the sweep, at which detail is shown. */
export function middleRow({ rows, axes }: Encounter): Row {
  const distance = ({ at }: Row): number =>
    axes.reduce(
      (sum, { name, values }) => sum + Math.abs(values.indexOf(at[name]) - values.indexOf(middleOf(values))),
      0,
    );
  return rows.reduce((best, row) => (distance(row) < distance(best) ? row : best));
}
