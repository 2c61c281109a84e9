// The summary that a run prints.
import Grid from 'cli-table3';
import { printable } from '../../input/problem.js';
import type { Result } from '../../result/result.js';
import { briefTables, compose, smallPrint } from '../compose.js';
import { entryInLine, entryOf, shortened, type Table } from '../document.js';
import { counted } from '../figures.js';
import { KIND_LABELS } from '../findings/finding.js';
import { expectationsTable } from '../sections/inputs.js';
import { capital } from '../words.js';

const MOST_FINDINGS = 8;
const MOST_ROWS = 36;
const RULES = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const BARE = Object.fromEntries(
  [...RULES, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid', 'middle'].map((name) => [name, '']),
);

function wrapped(text: string, width: number, first = '', rest = first): string {
  const lines: string[] = [];
  for (const word of printable(text).split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push((last < 0 ? first : rest) + word);
  }
  return lines.join('\n');
}

function grid({ title, head, rows, note }: Table, width: number): string {
  const texts = [head, ...rows].map((row) => row.map((entry) => printable(entryInLine(entry))));
  const table = new Grid({ chars: BARE, style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0 } });
  // A name that repeats the one above it is left out, which shows the groups.
  const isRepeat = (row: number): boolean =>
    row > 1 && !entryOf(rows[row - 1][0]).is && texts[row][0] === texts[row - 1][0];
  table.push(...texts.map((row, index) => (isRepeat(index) ? ['', ...row.slice(1)] : row)));
  const lines = table.toString().replace(/ +$/gm, '');
  return [title && printable(title), lines, note && wrapped(note, width, '  ')].filter(Boolean).join('\n');
}

function expectations(result: Result, width: number): string[] {
  const all = result.expectations;
  const missed = all.filter(({ verdict }) => verdict !== 'passed');
  const title = `Expectations: ${all.length - missed.length} of ${all.length} passed.`;
  if (!missed.length) return all.length ? [title] : [];
  return [grid({ ...shortened(expectationsTable(result, missed), MOST_ROWS), title }, width)];
}

/** Sentences are wrapped at `width` columns. */
export function renderSummary(result: Result, width = 100): string {
  const report = compose(result);
  const { cautions, findings, scope } = report;
  const left = findings.length - MOST_FINDINGS;
  return [
    `${wrapped(report.title, width)}\n${wrapped(scope, width)}`,
    ...briefTables(report, MOST_ROWS).map((table) => grid(table, width)),
    cautions.map((text) => wrapped(text, width, '! ', '  ')).join('\n'),
    ...findings
      .slice(0, MOST_FINDINGS)
      .map(({ kind, headline, details }) =>
        [
          wrapped(`${capital(KIND_LABELS[kind])}: ${headline}`, width, '', '  '),
          ...details.map((text) => wrapped(text, width, '  - ', '    ')),
        ].join('\n'),
      ),
    left > 0 && `The report has ${counted(left, 'more finding')}.`,
    wrapped(smallPrint(report), width),
    ...expectations(result, width),
  ]
    .filter(Boolean)
    .join('\n\n');
}
