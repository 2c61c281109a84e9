// An encounter across its parameters: curves along the longest, and heatmaps of the two longest.
import type { Chart, Mark } from '../charts/chart.js';
import { figure, type Figure } from '../document.js';
import { changeUnitOf, ROUNDING, unitOf } from '../figures.js';
import { cellOf, type Encounter, type Metric, type Row, type Study } from '../study.js';
import { pointInWords } from '../words.js';
import { changeMark, levelMark, titleOf } from './marks.js';

const MOST_CURVES = 6;
const MOST_HEATMAPS = 2;

/** The rows along the first `free` axes, with the others held where the focus has them. */
function slice({ rows, axes }: Encounter, focus: Row, free: number): { rows: Row[]; held: string } {
  const held = axes.slice(free).map(({ name }): [string, number] => [name, focus.at[name]]);
  return {
    rows: rows.filter(({ at }) => held.every(([name, value]) => at[name] === value)),
    held: held.length ? ` Shown at ${pointInWords(Object.fromEntries(held))}.` : '',
  };
}

/** As many metrics as the page has room for, and always one. */
function affordable({ telling }: Encounter, rows: Row[], budget: number, most: number): Metric[] {
  const marks = rows.length * rows[0].cells.length * 2;
  return telling.slice(0, Math.max(1, Math.min(most, Math.floor(budget / marks))));
}

function curves({ variants }: Study, encounter: Encounter, focus: Row, budget: number): Figure[] {
  const across = encounter.axes[0].name;
  const { rows, held } = slice(encounter, focus, 1);
  const metrics = affordable(encounter, rows, budget, MOST_CURVES);
  const cells = rows.flatMap((row) => row.cells);
  const charts = (mark: typeof levelMark, unit: typeof unitOf): Chart[] =>
    metrics.map((metric) => ({
      shape: 'curves',
      title: titleOf(metric, cells),
      unit: unit(metric.rate),
      across,
      marks: rows.flatMap((row) => row.cells.flatMap((cell) => mark(cell, metric, { x: row.at[across] }))),
    }));
  const note = `${cells.some(({ trials }) => trials) ? 'Bands are 95% intervals.' : 'The figures are exact.'}${held}`;
  return [
    ...figure(`Across ${across}`, note, charts(levelMark, unitOf)),
    ...figure(`Difference from ${variants[0]}, across ${across}`, note, charts(changeMark, changeUnitOf)),
  ];
}

function coloursFor(marks: Mark[], diverging: boolean): Chart['colours'] {
  const least = marks.reduce((low, { mean }) => Math.min(low, mean), Infinity);
  const most = marks.reduce((high, { mean }) => Math.max(high, mean), -Infinity);
  const reach = Math.max(-least, most);
  const [low, high] = diverging ? [-reach, reach] : [least, most];
  if (high - low < ROUNDING) return { range: [low - 1, high + 1], diverging };
  // The ends are round numbers, since the key prints them.
  const step = 10 ** Math.floor(Math.log10((high - low) / 2));
  return { range: [Math.floor(low / step) * step, Math.ceil(high / step) * step], diverging };
}

function heatmaps({ variants }: Study, encounter: Encounter, focus: Row, budget: number): Figure[] {
  const [columns, across] = encounter.axes.map(({ name }) => name);
  const { rows, held } = slice(encounter, focus, 2);
  rows.sort((a, b) => b.at[across] - a.at[across] || a.at[columns] - b.at[columns]);
  const charts = (metric: Metric, isChange: boolean): Chart[] => {
    const maps = variants.map((variant) =>
      rows.flatMap((row) => {
        const cell = cellOf(row, variant);
        const place = { label: String(row.at[across]), column: String(row.at[columns]) };
        return cell ? (isChange ? changeMark : levelMark)(cell, metric, place) : [];
      }),
    );
    const colours = coloursFor(maps.flat(), isChange);
    const unit = (isChange ? changeUnitOf : unitOf)(metric.rate);
    return maps.map((marks, index) => ({
      shape: 'heatmap',
      title: variants[index],
      unit,
      across,
      columns,
      colours,
      marks,
    }));
  };
  const cells = rows.flatMap((row) => row.cells);
  const note = variants.length > 1 ? `Every variant has the same scale of colours.${held}` : held.trim();
  return affordable(encounter, rows, budget, MOST_HEATMAPS).flatMap((metric) => [
    ...figure(`${titleOf(metric, cells)}, by ${columns} and ${across}`, note, charts(metric, false)),
    ...figure(`${titleOf(metric, cells)}: difference from ${variants[0]}`, note, charts(metric, true)),
  ]);
}

/** `budget` is about how many marks the page can spare for this encounter. */
export function sweepFigures(study: Study, encounter: Encounter, focus: Row, budget: number): Figure[] {
  if (encounter.rows.length < 2) return [];
  const maps = encounter.axes.length > 1 ? heatmaps(study, encounter, focus, budget) : [];
  return [...maps, ...curves(study, encounter, focus, budget)];
}
