// The figures of an encounter, as tables.
import type { Cell } from '../../result/result.js';
import { numberEntry, variantEntry, type Entry, type Table } from '../document.js';
import { changeUnitOf, print, unitOf } from '../figures.js';
import type { Comparison } from '../findings/compare.js';
import { KIND_LABELS } from '../findings/finding.js';
import { isCutShort, measured, type Encounter, type Metric, type Row } from '../study.js';

/** The verdict on a cell's difference in a metric, where it was judged. */
export type VerdictOf = (cell: Cell, metric: Metric) => string | undefined;

const CUT_SHORT = '† Cut short: some trials were unfinished at the turn limit, so the true length is greater.';

export function verdictLookUp(comparisons: Comparison[]): VerdictOf {
  const verdicts = new Map<Cell, Map<Metric, string>>();
  for (const { cell, metric, verdict } of comparisons)
    verdicts.set(cell, (verdicts.get(cell) ?? new Map<Metric, string>()).set(metric, KIND_LABELS[verdict]));
  return (cell, metric) => verdicts.get(cell)?.get(metric);
}

function entryFor(cell: Cell, metric: Metric, verdictOf: VerdictOf): Entry {
  const summary = measured(cell, metric.name);
  if (!summary) return { text: 'n/a', is: 'number' };
  const entry = numberEntry(print(summary, unitOf(metric.rate), cell.trials));
  return {
    ...entry,
    text: entry.text + (isCutShort(cell, metric) ? ' †' : ''),
    change: summary.delta && { ...print(summary.delta, changeUnitOf(metric.rate)), verdict: verdictOf(cell, metric) },
  };
}

function footnote(cells: Cell[], metrics: Metric[]): string | undefined {
  return cells.some((cell) => metrics.some((metric) => isCutShort(cell, metric))) ? CUT_SHORT : undefined;
}

/** A row for each metric and a column for each variant. */
export function sideBySide(cells: Cell[], metrics: Metric[], verdictOf: VerdictOf): Table {
  return {
    is: 'table',
    head: ['Metric', ...cells.map(({ variant }) => variantEntry(variant))],
    rows: metrics
      .filter(({ name }) => cells.some((cell) => measured(cell, name)))
      .map((metric) => [
        { text: metric.name, note: metric.combatant ? undefined : metric.about },
        ...cells.map((cell) => entryFor(cell, metric, verdictOf)),
      ]),
    note: footnote(cells, metrics),
  };
}

/** A row for each cell and a column for each metric. */
export function cellByCell(rows: Row[], metrics: Metric[], verdictOf: VerdictOf): Table {
  return {
    is: 'table',
    head: [...Object.keys(rows[0].at), 'Variant', ...metrics.map(({ name }) => name)],
    rows: rows.flatMap(({ at, cells }) =>
      cells.map((cell) => [
        ...Object.values(at).map(String),
        variantEntry(cell.variant),
        ...metrics.map((metric) => entryFor(cell, metric, verdictOf)),
      ]),
    ),
    note: footnote(
      rows.flatMap(({ cells }) => cells),
      metrics,
    ),
  };
}

/** A row for each figure, which stays narrow enough for a terminal or a forum. */
export function figureByFigure(encounter: Encounter, metrics: Metric[], verdictOf: VerdictOf): Table {
  const { rows, info } = encounter;
  const compares = rows.some(({ cells }) => cells.length > 1);
  const change = ({ change }: Entry): (Entry | string)[] => [change ? numberEntry(change) : '', change?.verdict ?? ''];
  return {
    is: 'table',
    title: `${info.name} (${info.kind})`,
    head: [
      'Metric',
      ...Object.keys(rows[0].at),
      ...(compares ? ['Variant', 'Value', 'Difference', 'Verdict'] : ['Value']),
    ],
    rows: metrics.flatMap((metric) =>
      rows.flatMap(({ at, cells }) =>
        cells.map((cell) => {
          const entry = entryFor(cell, metric, verdictOf);
          return [
            metric.name,
            ...Object.values(at).map(String),
            ...(compares ? [cell.variant, entry, ...change(entry)] : [entry]),
          ];
        }),
      ),
    ),
    note: footnote(
      rows.flatMap(({ cells }) => cells),
      metrics,
    ),
  };
}
