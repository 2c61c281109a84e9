// The findings and charts of tournaments, and of comparisons repeated under other tactics.
import type { EncounterInfo, Result, Robustness, Tournament } from '../../result/result.js';
import { markOf, type Chart } from '../charts/chart.js';
import { figure, numberEntry, section, variantEntry, type Chapter, type Table } from '../document.js';
import { changeUnitOf, inLine, print, ROUNDING } from '../figures.js';
import type { Finding } from '../findings/finding.js';
import { groupBy, metricNamed, pointFor } from '../study.js';
import { atPoint, capital, listed, type Point } from '../words.js';
import { MOST_FIGURES, once, placeOf } from './analyses.js';

function standingsOf({ standings }: Tournament): Tournament['standings'] {
  return standings.toSorted((a, b) => b.winRate.mean - a.winRate.mean);
}

/** The entrant whose standing moves most from the baseline's, among those whose two intervals do not overlap. */
function greatestMove({ standings }: Tournament, baseline: Tournament): string[] {
  const moves = standings.flatMap(({ entrant, winRate: after }) => {
    const before = baseline.standings.find((one) => one.entrant === entrant)?.winRate;
    const isApart = before && (after.ci95[0] > before.ci95[1] || after.ci95[1] < before.ci95[0]);
    return isApart ? [{ entrant, before, after, size: Math.abs(after.mean - before.mean) }] : [];
  });
  return moves
    .sort((a, b) => b.size - a.size)
    .slice(0, 1)
    .map(({ entrant, before, after }) => {
      const [from, to] = [before, after].map((rate) => inLine(print(rate, 'rate')));
      return `Against ${baseline.variant}, ${entrant} moves most: from ${from} to ${to}.`;
    });
}

function tournamentFinding(tournament: Tournament, baseline: Tournament): Finding[] {
  const { name, variant, at } = tournament;
  const standings = standingsOf(tournament);
  if (standings.length < 2) return [];
  const [first, second] = standings;
  const flagged = (flag: string): string[] => standings.filter((one) => one.flag === flag).map((one) => one.entrant);
  const [dominant, useless] = [flagged('dominant'), flagged('useless')];
  const isAhead = first.winRate.ci95[0] > second.winRate.ci95[1];
  const standing = dominant.includes(first.entrant)
    ? 'is dominant'
    : isAhead
      ? 'leads'
      : `is not clearly ahead of ${second.entrant}`;
  return [
    {
      kind: 'answer',
      variant,
      headline: `In ${name}${atPoint(at)} under ${variant}, ${first.entrant} ${standing}, with a mean win rate of ${inLine(print(first.winRate, 'rate'))}.`,
      details: [
        ...(dominant.includes(first.entrant)
          ? []
          : [dominant.length ? `Dominant: ${listed(dominant)}.` : 'No choice is shown to be dominant.']),
        useless.length ? `Useless: ${listed(useless)}.` : 'No choice is shown to be useless.',
        ...greatestMove(tournament, baseline),
      ],
    },
  ];
}

export function tournamentChapter(result: Result): Chapter {
  const boutsOf = (tournament: string): EncounterInfo[] =>
    result.encounters.filter(({ bout }) => bout?.tournament === tournament);
  const pointOf = ({ name, at }: Tournament): Point => {
    const read = boutsOf(name).map((bout) => pointFor(result, bout.name, at));
    return read.length ? (Object.assign({}, ...read) as Point) : at;
  };
  const all = groupBy(result.tournaments ?? [], (one) => [one.name, one.variant, pointOf(one)]).map(([one]) => ({
    ...one,
    at: pointOf(one),
  }));
  const trialsOf = ({ name, variant, at }: Tournament): ((entrant: string, opponent: string) => number) => {
    const cells = result.cells.filter(
      (cell) => cell.variant === variant && Object.keys(at).every((key) => cell.at[key] === at[key]),
    );
    const trials = new Map(cells.map((cell) => [cell.encounter, cell.trials]));
    const pairOf = (...names: string[]): string => JSON.stringify(names.sort());
    const pairs = boutsOf(name).flatMap(({ name: encounter, bout }): [string, number][] =>
      bout ? [[pairOf(bout.first, bout.second), trials.get(encounter) ?? 0]] : [],
    );
    const known = new Map(pairs);
    return (entrant, opponent) => known.get(pairOf(entrant, opponent)) ?? 0;
  };
  const events = groupBy(all, ({ name, at }) => [name, at]);
  const findings = events.flatMap((same) => same.flatMap((one) => tournamentFinding(one, same[0])));
  const sections = events.slice(0, MOST_FIGURES).flatMap((same) => {
    const order = standingsOf(same[0]).map(({ entrant }) => entrant);
    const maps = same.map((tournament): Chart => {
      const trials = trialsOf(tournament);
      return {
        shape: 'heatmap',
        title: tournament.variant,
        unit: 'rate',
        across: 'entrant',
        columns: 'against',
        colours: { range: [0, 1], diverging: true },
        marks: tournament.bouts
          .toSorted((a, b) => order.indexOf(a.entrant) - order.indexOf(b.entrant))
          .map(({ entrant, opponent, winRate }) => ({
            label: entrant,
            column: opponent,
            ...markOf(winRate, 'rate', trials(entrant, opponent)),
          })),
      };
    });
    const standings = same.flatMap((one) =>
      standingsOf(one).map((standing) => ({ ...standing, variant: one.variant })),
    );
    const marks = standings.map(({ entrant, variant, winRate }) => ({
      label: entrant,
      variant,
      ...markOf(winRate, 'rate'),
    }));
    const title = same[0].name + atPoint(same[0].at);
    const table: Table = {
      is: 'table',
      title: `Standings in ${title}`,
      head: ['Variant', 'Entrant', 'Mean win rate', 'Flag'],
      rows: standings.map(({ variant, entrant, winRate, flag }) => [
        variantEntry(variant),
        entrant,
        numberEntry(print(winRate, 'rate')),
        flag ? { text: flag, is: 'verdict' } : '',
      ]),
    };
    const blocks = [
      ...figure('Every bout', "How often the row's entrant beats the column's.", maps),
      ...figure('Standings', undefined, [
        { shape: 'bars', title: 'Mean win rate', unit: 'rate', across: 'Entrant', marks },
      ]),
      table,
    ];
    return section(title, blocks, 'tournament');
  });
  return { findings, sections };
}

function robustnessFinding(result: Result, check: Robustness): Finding {
  const { encounter, variant, presets, flips } = check;
  const { words, rate } = metricNamed(result, encounter, check.metric);
  const raising = presets.filter(({ delta }) => delta.ci95[0] > ROUNDING).map(({ preset }) => preset);
  const lowering = presets.filter(({ delta }) => delta.ci95[1] < -ROUNDING).map(({ preset }) => preset);
  const holds = presets.length > 0 && Math.max(raising.length, lowering.length) === presets.length;
  const place = `In ${placeOf(result, check)}`;
  const headline = flips
    ? `${place}, the conclusion flips with the tactics: ${variant} raises the ${words} under ${listed(raising)}, but lowers it under ${listed(lowering)}.`
    : holds
      ? `${place}, ${variant} ${raising.length ? 'raises' : 'lowers'} the ${words} under every preset of tactics.`
      : `${place}, the effect of ${variant} on the ${words} is not seen to flip with the tactics, but is not clear under all of them.`;
  const each = presets.map(({ preset, delta }) => `${preset} ${inLine(print(delta, changeUnitOf(rate)))}`);
  return {
    kind: flips ? 'warning' : holds ? 'answer' : 'undecided',
    encounter,
    variant,
    headline,
    details: [`By preset: ${each.join('; ')}.`, ...(check.notes ?? [])],
  };
}

export function robustnessChapter(result: Result): Chapter {
  const checks = once(result, result.robustness ?? [], ({ variant, metric }) => [variant, metric]);
  const figures = groupBy(checks, (check) => placeOf(result, check)).flatMap((here) => {
    const charts = groupBy(here, ({ metric }) => metric).map((same): Chart => {
      const { words, rate } = metricNamed(result, same[0].encounter, same[0].metric);
      const unit = changeUnitOf(rate);
      const marks = same.flatMap(({ variant, presets }) =>
        presets.map(({ preset, delta }) => ({ label: preset, variant, ...markOf(delta, unit) })),
      );
      return { shape: 'intervals', title: capital(words), unit, across: 'Tactics', marks };
    });
    const note = `The difference from ${result.variants[0].name} under each preset. Dots of one colour on both sides of zero mean that the conclusion depends on the tactics.`;
    return figure(placeOf(result, here[0]), note, charts);
  });
  return {
    findings: checks.toSorted((a, b) => Number(b.flips) - Number(a.flips)).map((one) => robustnessFinding(result, one)),
    sections: section('Under other tactics', figures.slice(0, MOST_FIGURES)),
  };
}
