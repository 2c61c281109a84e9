// The section for one encounter.
import type { Cell } from '../../result/result.js';
import { exactly } from '../../stats/intervals.js';
import type { Chart } from '../charts/chart.js';
import { figure, paragraph, section, shortened, variantEntry } from '../document.js';
import type { Block, Entry, Figure, Section } from '../document.js';
import { changeUnitOf, counted, print, unitOf } from '../figures.js';
import type { Comparison } from '../findings/compare.js';
import { groupBy, middleRow, TABLE_WORK, type Encounter, type Metric, type Study } from '../study.js';
import { atPoint, capital } from '../words.js';
import { changeMark, levelMark, titleOf } from './marks.js';
import { distributionCharts, survivalFigure, whoFigure } from './spread.js';
import { sweepFigures } from './sweeps.js';
import { cellByCell, sideBySide, type VerdictOf } from './tables.js';

/** About how many marks and table entries a whole page holds. They are shared among the encounters. */
const PAGE_BUDGET = 12_000;
const MOST_CHARTS = 6;
const MOST_MAIN = 8;
const MOST_SIDE_BY_SIDE = 6;
/** With less of the budget than this for each variant, an encounter has its main figures only. */
const DETAIL_COST = 120;
const SPREAD = ['damage', 'hits', 'turns', 'actions', 'rolls'];

function bars(cells: Cell[], metric: Metric): Chart {
  const marks = cells.flatMap((cell) => levelMark(cell, metric, { label: cell.variant }));
  return { shape: 'bars', title: titleOf(metric, cells), unit: unitOf(metric.rate), across: 'Variant', marks };
}

function differences({ variants }: Study, { telling }: Encounter, cells: Cell[], judged: Comparison[]): Figure[] {
  const charts = telling.slice(0, MOST_CHARTS).map((metric): Chart => ({
    shape: 'intervals',
    title: titleOf(metric, cells),
    unit: changeUnitOf(metric.rate),
    across: 'Variant',
    margin: judged.find((one) => one.metric === metric)?.margin,
    marks: cells.flatMap((cell) => changeMark(cell, metric, { label: cell.variant })),
  }));
  const lines = cells[0].trials ? 'Lines are 95% intervals, often narrower than the dot.' : 'The figures are exact.';
  const note = `${lines} The grey band is the margin within which a result counts as unchanged.`;
  return figure(`Difference from ${variants[0]}`, note, charts);
}

function stepByStep({ metrics }: Encounter, cells: Cell[], stem: string, title: string): Chart {
  const steps = metrics.filter(({ name, step }) => step && name.startsWith(`${stem}.`));
  const marks = steps.flatMap((metric) => cells.flatMap((cell) => levelMark(cell, metric, { label: metric.step })));
  return { shape: 'bars', title, unit: unitOf(!!steps[0]?.rate), across: 'Step', marks };
}

function detail(study: Study, encounter: Encounter, cells: Cell[]): Figure[] {
  const { telling, info } = encounter;
  const named = (...names: string[]): Metric[] => telling.filter(({ name }) => names.includes(name));
  const spread = SPREAD.flatMap((name) => named(name))
    .map((metric) => distributionCharts(cells, metric))
    .find(([chart]) => chart.marks.length);
  const clock = named('overwatch').flatMap((metric) => [
    ...distributionCharts(cells, metric),
    ...named('converged', 'alarm').map((rate) => bars(cells, rate)),
  ]);
  const work = telling.filter(({ name }) => TABLE_WORK.test(name) && (cells.length > 1 || info.kind === 'hack'));
  return [
    ...figure('Distribution', 'The rarest 0.1% at either end is left off.', spread ?? []),
    ...figure('The Overwatch clock', 'How the score runs up, in the attempts that get that far.', [
      stepByStep(encounter, cells, 'overwatch_after', 'Mean score after each step'),
      stepByStep(encounter, cells, 'done', 'Attempts that finish each step'),
    ]),
    ...figure('Where the clock stops', 'The highest score of an attempt, and what it sets off.', clock),
    ...survivalFigure(study, cells),
    ...whoFigure(encounter, cells),
    ...figure(
      'Rolls at the table',
      'The work of playing it out, on average.',
      work.slice(0, MOST_CHARTS).map((metric) => bars(cells, metric)),
    ),
  ];
}

function actionsUsed(cells: Cell[], most: number): Block[] {
  const uses = cells.flatMap((cell) => cell.actions.map((use) => ({ cell, ...use })));
  const rows = groupBy(uses, ({ side, build }) => [side, build])
    .flatMap((own) => groupBy(own, ({ action }) => action))
    .map((same): (Entry | string)[] => [
      { text: same[0].build, note: same[0].side },
      same[0].action,
      ...cells.map((cell): Entry => {
        const use = same.find((one) => one.cell === cell);
        // A count of uses has no interval, so it gets two digits at most.
        const text = use ? print(exactly(Number(use.perTrial.toPrecision(2))), 'amount').value : 'not used';
        return { text, is: 'number' };
      }),
    ]);
  const head = ['Build', 'Action', ...cells.map(({ variant }) => variantEntry(variant))];
  const note = 'Roughly how often in one trial, by all the members with that build together.';
  const table = shortened({ is: 'table', head, rows, note }, most);
  return rows.length ? [{ is: 'fold', title: 'Actions used', blocks: [table] }] : [];
}

function sideBySideTables(cells: Cell[], metrics: Metric[], verdictOf: VerdictOf): Block[] {
  const [baseline, ...others] = cells;
  const groups = groupBy(others, (cell) => Math.floor(others.indexOf(cell) / (MOST_SIDE_BY_SIDE - 1)));
  return (groups.length ? groups : [[]]).map((group) => sideBySide([baseline, ...group], metrics, verdictOf));
}

export function methodInWords(cells: Cell[]): string {
  const trials = cells.map((cell) => cell.trials).filter((count) => count);
  if (!trials.length) return 'exact';
  const [least, most] = [trials.reduce((a, b) => Math.min(a, b)), trials.reduce((a, b) => Math.max(a, b))];
  const range = `${least < most ? 'up to ' : ''}${counted(most, 'trial')} a cell`;
  return trials.length < cells.length ? `exact or ${range}` : range;
}

export function encounterSection(
  study: Study,
  encounter: Encounter,
  comparisons: Comparison[],
  verdictOf: VerdictOf,
): Section[] {
  const { info, rows, metrics, telling } = encounter;
  const budget = PAGE_BUDGET / study.encounters.length;
  const focus = middleRow(encounter);
  const { cells } = focus;
  const isSwept = rows.length > 1;
  const hasRoom = budget >= DETAIL_COST * cells.length;
  const judged = comparisons.filter(({ row }) => row === focus);
  const main = telling.slice(0, hasRoom ? MOST_MAIN : 3);
  const others = metrics.filter((metric) => !main.includes(metric));
  const mostRows = Math.ceil(Math.min(2400, budget / 4) / cells.length);
  const everyPoint = shortened(cellByCell(rows, telling.slice(0, 4), verdictOf), Math.ceil(budget / 40));
  const rest = shortened(sideBySide(cells, others, verdictOf), mostRows);
  const atFocus = (block: Figure): Figure => ({
    ...block,
    title: block.title + (isSwept ? `,${atPoint(focus.at)}` : ''),
  });
  const blocks: Block[] = [
    ...paragraph(info.about),
    ...(isSwept ? sweepFigures(study, encounter, focus, budget) : differences(study, encounter, cells, judged)),
    ...sideBySideTables(cells, main, verdictOf).map((table, index) =>
      index ? table : { ...table, title: `${cells.length > 1 ? 'Side by side' : 'Figures'}${atPoint(focus.at)}` },
    ),
    ...(hasRoom ? detail(study, encounter, cells).map(atFocus) : []),
    ...(isSwept ? [{ is: 'fold' as const, title: 'Point by point', blocks: [everyPoint] }] : []),
    ...(hasRoom && rest.rows.length ? [{ is: 'fold' as const, title: 'Other metrics', blocks: [rest] }] : []),
    ...(hasRoom ? actionsUsed(cells, mostRows) : []),
  ];
  return section(info.name, blocks, `${info.kind}, ${methodInWords(rows.flatMap((row) => row.cells))}`);
}

/** Encounters of one kind against each other, in the metrics that they share. */
export function overviewSection({ encounters }: Study): Section[] {
  const unswept = encounters.filter(({ rows }) => rows.length === 1);
  const figures = groupBy(unswept, ({ info }) => info.kind).flatMap((same) => {
    const has = (metric: Metric) => (one: Encounter) => one.telling.some(({ name }) => name === metric.name);
    const shared = same[0].telling.filter((metric) => same.every(has(metric)));
    const cells = same.flatMap(({ rows }) => rows[0].cells);
    const charts = shared.slice(0, 2).map((metric): Chart => ({
      ...bars(cells, metric),
      across: 'Encounter',
      marks: cells.flatMap((cell) => levelMark(cell, metric, { label: cell.encounter })),
    }));
    return same.length > 1 && cells.length <= 200 ? figure(`${capital(same[0].info.kind)}s`, undefined, charts) : [];
  });
  return section('Encounters side by side', figures);
}
