import { compareRules, listRules, type RuleEntry, type RuleQuery } from '../scenario/reference.js';
import { printable } from '../input/problem.js';
import { printJson } from './output.js';

const CAN_READ = [
  'A formula can read any rule, counter, status or tag above: of self by its name alone, or of another as',
  'attacker.<name> or defender.<name>. For the other names and the functions: --search name, --search function.',
];
const MOST_READERS = 8;

function heading({ what, name, about }: RuleEntry): string {
  return `${name} (${what})${about ? `: ${about}` : ''}`;
}

function entryLines(entry: RuleEntry, detailed: boolean): string[] {
  const { formula, reads, read_by: readers, source } = entry;
  const more = readers.length > MOST_READERS ? ` and ${readers.length - MOST_READERS} more` : '';
  const details = [
    formula && `= ${formula}`,
    reads.length && `reads: ${reads.join(', ')}`,
    detailed && readers.length && `read by: ${readers.slice(0, MOST_READERS).join(', ')}${more}`,
    detailed && source && `from: ${source}`,
  ];
  return [heading(entry), ...details.filter((line) => line).map((line) => `    ${line}`)];
}

function print(lines: string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function rules(name: string, flags: RuleQuery & { diff?: string; json?: boolean }): void {
  const about = flags.search ? ` with "${flags.search}"` : '';
  if (!flags.diff) {
    const listing = listRules(name, flags);
    if (flags.json) return printJson(listing);
    const { length } = listing.entries;
    return print([
      ...listing.entries.flatMap((entry) => entryLines(entry, !!flags.search)),
      ...(length ? [''] : []),
      `${listing.name} has ${length} ${length === 1 ? 'entry' : 'entries'}${about}.`,
      ...(length ? CAN_READ : []),
    ]);
  }
  const comparison = compareRules(name, flags.diff, flags);
  if (flags.json) return printJson(comparison);
  const { differences, other } = comparison;
  const width = Math.max(comparison.name.length, other.length) + 1;
  const side = (label: string, entry?: RuleEntry): string =>
    `    ${`${label}:`.padEnd(width)} ${entry ? entry.formula || '(present)' : '(absent)'}`;
  return print([
    ...differences.flatMap(({ before, after }) => [
      heading((after ?? before) as RuleEntry),
      side(comparison.name, before),
      side(other, after),
    ]),
    ...(differences.length ? [''] : []),
    `${comparison.name} and ${other} differ in ${differences.length} ${differences.length === 1 ? 'entry' : 'entries'}${about}.`,
  ]);
}
