// The findings and charts of solve, blame and weights.
import type { Result, Share, Weight } from '../../result/result.js';
import { exactly, type Estimate } from '../../stats/intervals.js';
import { markOf, type Chart, type Mark } from '../charts/chart.js';
import { figure, numberEntry, paragraph, section, variantEntry, type Chapter, type Table } from '../document.js';
import { changeUnitOf, inLine, print, ROUNDING, type Unit } from '../figures.js';
import type { Finding } from '../findings/finding.js';
import { groupBy, measured, metricNamed, pointFor } from '../study.js';
import { atPoint, capital, listed, type Point } from '../words.js';

export const MOST_FIGURES = 12;
const NOTHING: Chapter = { findings: [], sections: [] };

export function placeOf(result: Result, { encounter, at }: { encounter: string; at: Point }): string {
  return encounter + atPoint(pointFor(result, encounter, at));
}

/** Drops the repeats at points that differ only in parameters that the encounter does not read. */
export function once<T extends { encounter: string; at: Point }>(
  result: Result,
  items: T[],
  subject: (item: T) => unknown,
): T[] {
  return groupBy(items, (item) => [placeOf(result, item), subject(item)]).map(([first]) => first);
}

export function solveChapter(result: Result): Chapter {
  if (!result.solve || !result.solutions) return NOTHING;
  const { parameter, goals } = result.solve;
  const solutions = once(result, result.solutions, ({ variant }) => variant);
  const goal = listed(goals);
  const findings = solutions.map((solution): Finding => {
    const { encounter, variant, value, notes } = solution;
    const answer =
      value === null
        ? `no value of ${parameter} is found to meet ${goal}`
        : `the answer to ${goal} is ${parameter} = ${value}`;
    const headline = `In ${placeOf(result, solution)} under ${variant}, ${answer}.`;
    return { kind: value === null ? 'warning' : 'answer', encounter, variant, headline, details: notes };
  });
  const rows = solutions.map((solution): Table['rows'][number] => [
    placeOf(result, solution),
    variantEntry(solution.variant),
    { text: String(solution.value ?? 'none'), is: 'number' },
  ]);
  const table: Table = { is: 'table', title: `Goal: ${goal}`, head: ['Encounter', 'Variant', parameter], rows };
  return { findings, sections: section(`Solving for ${parameter}`, [table]) };
}

function estimateOf({ effect, ci95 }: Share): Estimate {
  return { mean: effect, ci95 };
}

/** The whole difference. Without a cell to give its interval, the sum of the shares' intervals is a safe bound. */
function wholeOf(result: Result, shares: Share[], variant: string, metric: string): Estimate {
  const place = placeOf(result, shares[0]);
  const cell = result.cells.find((one) => one.variant === variant && placeOf(result, one) === place);
  const sum = (part: (share: Share) => number): number => shares.reduce((total, share) => total + part(share), 0);
  const ci95: Estimate['ci95'] = [sum(({ ci95 }) => ci95[0]), sum(({ ci95 }) => ci95[1])];
  return (cell && measured(cell, metric)?.delta) ?? { mean: sum(({ effect }) => effect), ci95 };
}

function waterfall(shares: Share[], whole: Estimate, unit: Unit, variant: string): Mark[] {
  let reached = 0;
  const steps = shares.map((share): Mark => {
    const from = reached;
    reached += share.effect;
    const [low, high] = share.ci95.map((end) => from + end);
    return { ...markOf(estimateOf(share), unit), label: share.rule, variant, from, mean: reached, low, high };
  });
  return [...steps, { ...markOf(whole, unit), label: 'All together', variant }];
}

export function blameChapter(result: Result): Chapter {
  if (!result.blame || !result.shares) return NOTHING;
  const { variant, metric: name, method } = result.blame;
  const splits = groupBy(
    once(result, result.shares, ({ rule }) => rule),
    (share) => placeOf(result, share),
  ).map((group) => {
    const shares = group.toSorted((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
    const metric = metricNamed(result, shares[0].encounter, name);
    const whole = wholeOf(result, shares, variant, name);
    return { shares, metric, whole, unit: changeUnitOf(metric.rate), place: placeOf(result, shares[0]) };
  });
  const findings = splits.map(({ shares, metric, whole, unit, place }): Finding => {
    const isClear = ({ ci95: [low, high] }: Share): boolean => low > ROUNDING || high < -ROUNDING;
    const [first, ...others] = shares
      .filter(isClear)
      .map((one) => `${one.rule}, ${inLine(print(estimateOf(one), unit))}`);
    const unclear = shares.filter((share) => !isClear(share)).map(({ rule }) => rule);
    const total = `In ${place}, ${variant} moves the ${metric.words} by ${inLine(print(whole, unit))}.`;
    return {
      kind: first ? 'answer' : 'undecided',
      encounter: shares[0].encounter,
      variant,
      headline: `${total} ${first ? `The greatest share is that of ${first}.` : 'No share is clearly apart from zero.'}`,
      details: [
        ...others.slice(0, 3).map((text) => `Then ${text}.`),
        ...(first && unclear.length ? [`Not apart from zero: ${listed(unclear, 4)}.`] : []),
      ],
    };
  });
  const blocks = splits.slice(0, MOST_FIGURES).flatMap(({ shares, metric, whole, unit, place }) => {
    const marks = waterfall(shares, whole, unit, variant);
    const chart: Chart = { shape: 'waterfall', title: capital(metric.words), unit, across: 'Rule', marks };
    const rows = marks.map(({ label = '', text, interval }) => [label, numberEntry({ value: text, interval })]);
    const table: Table = { is: 'table', title: `Shares of ${name} in ${place}`, head: ['Rule', 'Share'], rows };
    return [
      ...figure(
        place,
        'Each bar starts where the one above it ends. Solid bars raise the figure and pale ones lower it.',
        [chart],
      ),
      table,
    ];
  });
  const lead = `Each rule's share is its Shapley value: its mean effect over the orders in which the rules can be added (${method}).`;
  return { findings, sections: section(`What in ${variant} makes the difference`, [...paragraph(lead), ...blocks]) };
}

function ranked(weights: Weight[], worth: (weight: Weight) => Estimate | undefined): [Weight, Estimate][] {
  return weights
    .flatMap((weight): [Weight, Estimate][] => {
      const estimate = worth(weight);
      return estimate ? [[weight, estimate]] : [];
    })
    .sort(([, a], [, b]) => Math.abs(b.mean) - Math.abs(a.mean));
}

function weightFinding(result: Result, weights: Weight[], build: string, name: string): Finding {
  const [{ encounter, variant }] = weights;
  const metric = metricNamed(result, encounter, name);
  const worth = (estimate: Estimate): string => inLine(print(estimate, changeUnitOf(metric.rate)));
  const [[best, gain], ...others] = ranked(weights, ({ perPoint }) => perPoint);
  const [cheapest] = ranked(weights, ({ perKarma }) => perKarma);
  const half = ({ ci95: [low, high] }: Estimate): number => (high - low) / 2;
  const leads = (other: Estimate): boolean =>
    Math.abs(gain.mean) - half(gain) > Math.abs(other.mean) + half(other) + ROUNDING;
  const place = `In ${placeOf(result, weights[0])} under ${variant}`;
  if (!leads(exactly(0))) {
    const headline = `${place}, no statistic of ${build} clearly moves the ${metric.words}.`;
    return { kind: 'undecided', encounter, variant, headline, details: [] };
  }
  const rivals = others.filter(([, other]) => !leads(other));
  const first = rivals.length
    ? `${listed(
        [best, ...rivals.map(([rival]) => rival)].map(({ stat }) => stat),
        3,
      )} matter most to ${build}, too close to rank`
    : `${best.stat} matters most to ${build}`;
  return {
    kind: 'answer',
    encounter,
    variant,
    headline: `${place}, ${first}: a point of ${best.stat} moves the ${metric.words} by ${worth(gain)}.`,
    details: [
      ...others.slice(0, 1).map(([{ stat }, next]) => `A point of ${stat} moves it by ${worth(next)}.`),
      ...(cheapest ? [`For each point of karma, ${cheapest[0].stat} comes first: ${worth(cheapest[1])}.`] : []),
    ],
  };
}

export function weightsChapter(result: Result): Chapter {
  if (!result.weigh || !result.weights) return NOTHING;
  const { build, metric: name } = result.weigh;
  const places = groupBy(
    once(result, result.weights, ({ variant, stat }) => [variant, stat]),
    (weight) => placeOf(result, weight),
  );
  const byVariant = (weights: Weight[]): Weight[][] => groupBy(weights, ({ variant }) => variant);
  const blocks = places.slice(0, MOST_FIGURES).flatMap((all) => {
    const matter = new Set(
      all.filter(({ perPoint }) => perPoint.ci95.some((end) => Math.abs(end) > ROUNDING)).map(({ stat }) => stat),
    );
    const weights = matter.size ? all.filter(({ stat }) => matter.has(stat)) : all;
    const inert = [...new Set(all.map(({ stat }) => stat))].filter((stat) => matter.size && !matter.has(stat));
    const note = inert.length ? `No effect at all: ${listed(inert, 30)}.` : undefined;
    const metric = metricNamed(result, weights[0].encounter, name);
    const unit = changeUnitOf(metric.rate);
    const chart = (title: string, worth: (weight: Weight) => Estimate | undefined): Chart => ({
      shape: 'bars',
      title,
      unit,
      across: 'Statistic',
      marks: ranked(weights, worth).map(([{ stat, variant }, one]) => ({ label: stat, variant, ...markOf(one, unit) })),
    });
    const place = placeOf(result, weights[0]);
    const rows = byVariant(weights)
      .flatMap((own) => ranked(own, ({ perPoint }) => perPoint))
      .map(([{ variant, stat, perPoint, karma, perKarma }]): Table['rows'][number] => [
        variantEntry(variant),
        stat,
        numberEntry(print(perPoint, unit)),
        { text: String(karma ?? ''), is: 'number' },
        perKarma ? numberEntry(print(perKarma, unit)) : '',
      ]);
    const head = ['Variant', 'Statistic', 'For a point', 'Karma', 'For each karma'];
    const charts = [chart('For a point', (one) => one.perPoint), chart('For each karma', (one) => one.perKarma)];
    return [
      ...figure(
        `${capital(metric.words)} in ${place}`,
        'The slope from two points lower to two points higher.',
        charts,
      ),
      { is: 'table' as const, title: `Weights for ${name} in ${place}`, head, rows, note },
    ];
  });
  return {
    findings: places.flatMap(byVariant).map((weights) => weightFinding(result, weights, build, name)),
    sections: section(`What a point is worth to ${build}`, blocks),
  };
}
