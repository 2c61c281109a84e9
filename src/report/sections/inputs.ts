// What went into a result: the rules that differ, the builds and their tactics, and the files.
import type { BuildSheet, Cell, Change, ExpectationOutcome, Result } from '../../result/result.js';
import { exactly } from '../../stats/intervals.js';
import { numberEntry, paragraph, section, shortened, variantEntry } from '../document.js';
import type { Block, Entry, Section, Table } from '../document.js';
import { counted, isExact, print } from '../figures.js';
import { groupBy, pointFor, type Study } from '../study.js';
import { atPoint, capital, listed } from '../words.js';

const MOST_OPEN_CHANGES = 12;
const MOST_SHEETS = 80;
const MOST_SOURCE = 100_000;

function code(text: string | undefined, otherwise: string): Entry {
  return text === undefined ? { text: otherwise } : { text, is: 'code' };
}

export function changesTable(changes: Change[], baseline: string, variant: string): Table {
  return {
    is: 'table',
    head: ['What', variantEntry(baseline), variantEntry(variant)],
    rows: changes.map(({ what, name, about, before, after, source }) => [
      { text: `${what} ${name}`, note: about },
      code(before, 'absent'),
      { ...code(after, 'removed'), note: source },
    ]),
  };
}

export function rulesSection({ result: { variants } }: Study): Section[] {
  const [baseline, ...others] = variants;
  const shared = new Map(
    groupBy(
      others.flatMap(({ changes }) => changes),
      (change) => change,
    ).flatMap((same) => same.map((change) => [change, same.length])),
  );
  const folds = others.map((variant): Block => {
    const { name, about, changes, parts } = variant;
    // What sets a variant apart from the others comes first.
    const ordered = changes.toSorted((a, b) => (shared.get(a) ?? 0) - (shared.get(b) ?? 0));
    const table = shortened(changesTable(ordered, baseline.name, name), Math.ceil(3000 / others.length));
    return {
      is: 'fold',
      title: name,
      variant: name,
      note: `${counted(changes.length, 'change')}; made of ${listed(parts)}`,
      open: changes.length <= MOST_OPEN_CHANGES && others.length <= MOST_OPEN_CHANGES,
      blocks: [
        ...paragraph(about === baseline.about ? undefined : about),
        ...(changes.length ? [table] : paragraph(`Its rules are those of ${baseline.name}.`)),
      ],
    };
  });
  const parts = listed(baseline.parts);
  const base = `The baseline is ${baseline.name}${parts === baseline.name ? '' : `, made of ${parts}`}. ${baseline.about ?? ''}`;
  return section(others.length ? 'Rules that differ' : 'Rules', [...paragraph(base.trim()), ...folds]);
}

function values(named: Record<string, number>): string {
  return Object.entries(named)
    .map(([name, value]) => `${name}\u00a0${print(exactly(value), 'amount').value}`)
    .join(', ');
}

function sheetBlocks(sheet: BuildSheet): Block[] {
  const rows: [string, Entry | string][] = [
    ['Attributes', values(sheet.attributes)],
    ['Skills', values(sheet.skills)],
    ['Statistics', values(sheet.stats)],
    ...sheet.weapons.map(({ name, stats }): [string, string] => [name, values(stats)]),
    ...Object.entries(sheet.conversions ?? {}).map(([stat, formula]): [string, Entry] => [
      `${stat}, converted from ${sheet.convertedFrom}`,
      code(formula, ''),
    ]),
    ...sheet.attacks.map(({ against, moves }): [string, string] => [
      `Best attacks against ${listed(against, 3)}`,
      moves.join(', then '),
    ]),
  ];
  const policy = `Tactics: ${sheet.policy}`;
  return [
    { is: 'table', head: [], rows: rows.filter(([, entry]) => entry) },
    ...(sheet.tactics.length
      ? [{ is: 'fold' as const, title: policy, blocks: [{ is: 'list' as const, lines: sheet.tactics }] }]
      : []),
  ];
}

export function buildsSection({ result, variants }: Study): Section[] {
  const uses = result.setups.flatMap((setup) => setup.builds.map((sheet) => ({ setup, sheet })));
  // A build that several encounters or variants run alike is shown once.
  const sheets = groupBy(uses, ({ sheet }) => sheet.build).flatMap((named) =>
    groupBy(named, ({ sheet }) => ({ ...sheet, side: '', members: [], attacks: [] })),
  );
  const folds = sheets.slice(0, MOST_SHEETS).map((same): Block => {
    const [{ setup, sheet }] = same;
    const under = [...new Set(same.map((use) => use.setup.variant))];
    const within = [...new Set(same.map((use) => use.setup.encounter))];
    const attacks = groupBy(same, (use) => use.sheet.attacks).length > 1;
    const note = [
      `in ${listed(within, 3)}${atPoint(pointFor(result, setup.encounter, setup.at))}`,
      under.length < variants.length && `under ${listed(under, 3)}`,
      sheet.convertedFrom && `converted from ${sheet.convertedFrom}`,
      sheet.tactics.length && `${sheet.policy} tactics`,
    ];
    const varies = `Its best attacks vary. These are for ${setup.encounter} under ${setup.variant}.`;
    const blocks = [...sheetBlocks(sheet), ...paragraph(attacks ? varies : undefined)];
    return { is: 'fold', title: sheet.build, note: note.filter(Boolean).join('; '), blocks };
  });
  const left = sheets.length - folds.length;
  return section('Builds and tactics', [...folds, ...paragraph(left ? `${left} more are in result.json.` : undefined)]);
}

export function assumptionsSection({ result }: Study): Section[] {
  const rows = groupBy(result.setups, ({ variant }) => variant)
    .map((setups) => [setups[0].variant, listed([...new Set(setups.flatMap(({ assumed }) => assumed))], 300)])
    .flatMap(([variant, assumed]) => (assumed ? [[variantEntry(variant), assumed]] : []));
  const lead = 'No source states these values. A result that reads one is only as good as the guess.';
  const table: Table = { is: 'table', head: ['Variant', 'Assumed values that it reads'], rows };
  return section('Assumptions', rows.length ? [...paragraph(lead), table] : []);
}

/** Those that did not pass come first. */
export function expectationsTable(result: Result, outcomes: ExpectationOutcome[]): Table {
  const rows = outcomes
    .toSorted((a, b) => Number(a.verdict === 'passed') - Number(b.verdict === 'passed'))
    .map(({ source, encounter, variant, at, metric, delta, wanted, found, verdict }): (Entry | string)[] => {
      const isHere = (cell: Cell): boolean =>
        cell.encounter === encounter && cell.variant === variant && atPoint(cell.at) === atPoint(at);
      const trials = found?.mean === 0 && !delta ? result.cells.find(isHere)?.trials : 0;
      // Figures are in the unit of the bound, and exact ones are finer than any likely tolerance.
      const printed =
        found && (isExact(found) ? { value: String(Number(found.mean.toFixed(8))) } : print(found, 'amount', trials));
      return [
        { text: verdict, is: 'verdict' },
        { text: `${encounter} under ${variant}${atPoint(pointFor(result, encounter, at))}`, note: source },
        `${delta ? 'difference in ' : ''}${metric} ${wanted}`,
        printed ? numberEntry(printed) : 'never occurred',
      ];
    });
  const undecided = outcomes.some(({ verdict }) => verdict === 'undecided');
  const note = undecided ? 'Undecided: the interval straddles the bound. Run more trials.' : undefined;
  return { is: 'table', head: ['Outcome', 'Where', 'Expected', 'Found'], rows, note };
}

export function expectationsSection({ result }: Study): Section[] {
  const { expectations } = result;
  return section('Expectations', expectations.length ? [shortened(expectationsTable(result, expectations), 200)] : []);
}

export function tracesSection({ result }: Study): Section[] {
  const folds = result.traces.map(({ which, encounter, variant, at, metric, trial, lines }): Block => ({
    is: 'fold',
    title: `${capital(which)} trial, by ${metric}`,
    note: `trial ${trial} of ${encounter} under ${variant}${atPoint(at)}`,
    blocks: [{ is: 'code', text: lines.join('\n') }],
  }));
  return section('Trials, roll by roll', folds);
}

export function reproduceSection({ result: { command, seed, version, sources } }: Study): Section[] {
  return section('Reproduce it', [
    ...paragraph(`With nethits ${version}, the seed “${seed}” and the files below, this gives the same result:`),
    { is: 'code', text: command },
    ...sources.map(({ name, text }): Block => {
      const shown = text.length > MOST_SOURCE ? `${text.slice(0, MOST_SOURCE)}\n… the rest is in result.json` : text;
      return { is: 'fold', title: name, blocks: [{ is: 'code', text: shown }] };
    }),
  ]);
}
