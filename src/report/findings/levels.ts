// With nothing to compare, the finding is the figure itself.
import type { Cell } from '../../result/result.js';
import { inSentence, print, unitOf } from '../figures.js';
import { isCutShort, measured, type Encounter, type Metric, type Study } from '../study.js';
import { atPoint, listed } from '../words.js';
import { assumedIn } from './compare.js';
import type { Finding } from './finding.js';

const MOST_METRICS = 3;

function level({ rows }: Encounter, metric: Metric): string[] {
  const found = rows
    .flatMap(({ at, cells: [cell] }) => {
      const summary = measured(cell, metric.name);
      return summary ? [{ at, cell, summary }] : [];
    })
    .sort((a, b) => a.summary.mean - b.summary.mean);
  if (!found.length) return [];
  const ends = [found[0], found[found.length - 1]];
  const [least, most] = ends.map(({ cell, summary }) => inSentence(print(summary, unitOf(metric.rate), cell.trials)));
  const range = `runs from ${least}${atPoint(ends[0].at)} to ${most}${atPoint(ends[1].at)}`;
  const steady = `is ${least}${found.length > 1 ? ' at every point' : ''}`;
  const cut = found.some(({ cell }) => isCutShort(cell, metric)) ? ', cut short by unfinished trials' : '';
  return [`${metric.rate ? '' : 'mean '}${metric.words} ${least === most ? steady : range}${cut}.`];
}

export function levelFinding(study: Study, encounter: Encounter): Finding[] {
  const [first, ...others] = encounter.telling.flatMap((metric) => level(encounter, metric)).slice(0, MOST_METRICS);
  if (!first) return [];
  const cells = encounter.rows.map(({ cells: [cell] }): Cell => cell);
  const assumed = assumedIn(study, cells);
  return [
    {
      kind: 'answer',
      encounter: encounter.info.name,
      variant: cells[0].variant,
      headline: `In ${encounter.info.name}, the ${first}`,
      details: [
        ...others.map((text) => `The ${text}`),
        ...(assumed.length ? [`This rests on assumed values: ${listed(assumed, 3)}.`] : []),
      ],
    },
  ];
}
