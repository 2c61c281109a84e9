// What each variant does to each encounter, in sentences.
import { withCommas } from '../../input/limits.js';
import { exactly, type Estimate } from '../../stats/intervals.js';
import { changeUnitOf, counted, inLine, inSentence, isPhrase, print, unitOf } from '../figures.js';
import { groupBy, isCutShort, type Study } from '../study.js';
import { atPoint, capital, listed } from '../words.js';
import { assumedIn, isReal, sizeOf, VERDICTS, type Comparison } from './compare.js';
import type { Finding } from './finding.js';

/** One metric over the whole sweep, led by the point that speaks for it. */
interface Series {
  lead: Comparison;
  all: Comparison[];
}

const MOST_ALSO = 2;

function rankOf({ verdict }: Comparison): number {
  return VERDICTS.indexOf(verdict);
}

function outranking(a: Comparison, b: Comparison): number {
  return rankOf(a) - rankOf(b) || sizeOf(b) - sizeOf(a);
}

function seriesOf(comparisons: Comparison[]): Series[] {
  return groupBy(comparisons, ({ metric }) => metric.name).map((all) => ({
    all,
    lead: all.reduce((best, one) => (outranking(one, best) < 0 ? one : best)),
  }));
}

/** The baseline's figure and the variant's. One that was never seen comes with its bound. */
function fromTo({ metric, before, after, cell, baseline }: Comparison): string {
  const unit = unitOf(metric.rate);
  const [from, to] = [print(before, unit, baseline.trials), print(after, unit, cell.trials)].map((figure) =>
    isPhrase(figure.value) ? inSentence(figure) : figure.value,
  );
  return `from ${from} to ${to}`;
}

function movement(comparison: Comparison): string {
  const { metric, delta, cell, baseline } = comparison;
  const [low, high] = delta.ci95;
  const size: Estimate = delta.mean > 0 ? delta : { mean: -delta.mean, ci95: [-high, -low] };
  const by = inLine(print(size, changeUnitOf(metric.rate))).replaceAll('+', '');
  const cut = isCutShort(cell, metric) || isCutShort(baseline, metric) ? ', cut short by unfinished trials' : '';
  return `${delta.mean > 0 ? 'raises' : 'lowers'} the ${metric.words} by ${by}, ${fromTo(comparison)}${cut}`;
}

/** The clearest point at which the difference goes the other way. */
function opposing({ all, lead }: Series): Comparison | undefined {
  return all.filter((one) => isReal(one) && one.delta.mean * lead.delta.mean < 0).sort(outranking)[0];
}

function acrossSweep({ all, lead }: Series): string[] {
  if (all.length < 2) return [];
  const real = all.filter(isReal);
  const opposed = opposing({ all, lead });
  const ends = [all[0], all[all.length - 1]]
    .filter((end) => end !== lead && end !== opposed && isReal(end))
    .map((end) => ` It goes ${fromTo(end)}${atPoint(end.row.at)}.`);
  const reach = real.length === all.length ? 'all' : `${withCommas(real.length)} of`;
  return [
    `The difference is established at ${reach} ${counted(all.length, 'point')} of the sweep, and most marked here.${ends.join('')}`,
    ...(opposed ? [`The direction reverses:${atPoint(opposed.row.at)} it ${movement(opposed)}.`] : []),
  ];
}

function marginInWords({ margin, metric }: Comparison): string {
  return metric.rate ? '±1 point' : `±${print(exactly(Number(margin.toPrecision(2))), 'amount').value}`;
}

/** The metrics that did not clearly move, by what can be said of them. */
function theRest(series: Series[]): string[] {
  const named = (verdict: string, withMargin = false): string =>
    listed(
      series
        .filter(({ lead }) => lead.verdict === verdict)
        .map(({ lead, all }) => {
          const widest = all.reduce((most, one) => (one.margin > most.margin ? one : most));
          return lead.metric.words + (withMargin ? ` (within ${marginInWords(widest)})` : '');
        }),
      4,
    );
  return [
    ['Real but slight', named('slight', true)],
    ['Unchanged', named('unchanged', true)],
    ['Undecided, for want of trials', named('undecided')],
    ['No conclusion, as the values are assumed', named('assumed')],
  ].flatMap(([label, names]) => (names ? [`${label}: ${names}.`] : []));
}

/** The difference as run, and under the shift that overturns it. */
function overturned({ metric, delta, row, flip }: Comparison): string {
  const { rule, by, delta: shifted } = flip as NonNullable<typeof flip>;
  const [asRun, moved] = [delta, shifted].map((one) => inLine(print(one, changeUnitOf(metric.rate))));
  const shift = `${rule} at ${by < 0 ? '−' : '+'}${Math.abs(by)}`;
  return `the ${metric.words}${atPoint(row.at)} differs by ${asRun} as run, but by ${moved} with ${shift}`;
}

function headlineFor(lead: Comparison, baseline: string): string {
  const { encounter, row, cell, metric, delta, verdict } = lead;
  const { name } = encounter.info;
  if (isReal(lead)) return `In ${name}${atPoint(row.at)}, ${cell.variant} ${movement(lead)}.`;
  if (lead.flip) return `In ${name}, under ${cell.variant}, ${overturned(lead)}.`;
  if (verdict === 'idle')
    return `In ${name}, ${cell.variant} is not tested: ${listed(cell.idle, 3)} never came into play.`;
  if (verdict === 'assumed')
    return `In ${name}, no conclusion can be drawn about ${cell.variant} against ${baseline}: the figures rest on assumed values.`;
  if (verdict === 'unchanged') return `In ${name}, ${cell.variant} leaves the results unchanged, within the margins.`;
  const range = print(delta, changeUnitOf(metric.rate));
  return `In ${name}${atPoint(row.at)}, it is undecided whether ${cell.variant} changes the ${metric.words}: ${inLine(range)}.`;
}

function findingFor(study: Study, comparisons: Comparison[]): { finding: Finding; lead: Comparison }[] {
  const everything = seriesOf(comparisons);
  // The sort is stable, so metrics of one verdict stay in their order of interest.
  const series = everything
    .filter(({ lead }) => !lead.metric.combatant)
    .sort((a, b) => rankOf(a.lead) - rankOf(b.lead));
  if (!series.length) return [];
  const [first, ...others] = series;
  const { lead } = first;
  const isClear = ({ verdict }: Comparison): boolean => verdict === 'large' || verdict === 'detectable';
  const where = (one: Comparison): string => (one.row === lead.row ? '' : atPoint(one.row.at));
  const clear = others.filter((one) => isClear(one.lead));
  // How many rolls a hack takes is half of what anyone asks about it.
  const isAsked = ({ lead: { metric } }: Series): boolean =>
    lead.encounter.info.kind === 'hack' && metric.name === 'rolls';
  const also = clear.filter((one, index) => index < MOST_ALSO || isAsked(one));
  const [mostAffected] = everything
    .map((one) => one.lead)
    .filter((one) => one.metric.combatant && isClear(one))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  const idle = lead.cell.idle.filter((change) => comparisons.every(({ cell }) => cell.idle.includes(change)));
  const assumed = assumedIn(study, [lead.baseline, lead.cell]);
  const [flipped, ...alsoFlipped] = series.flatMap(
    ({ all }) => all.find((one) => one.flip && !(lead.flip && one.metric === lead.metric)) ?? [],
  );
  const details = [
    ...(isReal(lead) ? acrossSweep(first) : []),
    ...also.map((one) => {
      const reverses = opposing(one) ? ' Elsewhere in the sweep it does the opposite.' : '';
      return `${capital(`${where(one.lead)} it also`.trim())} ${movement(one.lead)}.${reverses}`;
    }),
    ...(mostAffected ? [`Who feels it most:${where(mostAffected)} it ${movement(mostAffected)}.`] : []),
    ...(flipped ? [`Depends on assumed values: ${overturned(flipped)}.`] : []),
    ...(alsoFlipped.length
      ? [
          `Also depending on them: ${listed(
            alsoFlipped.map(({ metric }) => metric.words),
            4,
          )}.`,
        ]
      : []),
    ...theRest(isReal(lead) ? others : series),
    ...(idle.length && lead.verdict !== 'idle' ? [`Never came into play here: ${listed(idle, 3)}.`] : []),
    ...(assumed.length ? [`This rests on assumed values: ${listed(assumed, 3)}.`] : []),
  ];
  const headline = headlineFor(lead, study.variants[0]);
  const about = { encounter: lead.encounter.info.name, variant: lead.cell.variant };
  return [{ lead, finding: { kind: lead.verdict, ...about, headline, details } }];
}

/** The greatest change comes first. */
export function differenceFindings(study: Study, comparisons: Comparison[]): Finding[] {
  const interest = ({ encounter, metric }: Comparison): number => Math.min(1, encounter.telling.indexOf(metric));
  return groupBy(comparisons, ({ cell }) => [cell.encounter, cell.variant])
    .flatMap((group) => findingFor(study, group))
    .sort(({ lead: a }, { lead: b }) => rankOf(a) - rankOf(b) || interest(a) - interest(b) || sizeOf(b) - sizeOf(a))
    .map(({ finding }) => finding);
}
