// The findings and main figures, for a forum post.
import { printable } from '../../input/problem.js';
import type { Result } from '../../result/result.js';
import { briefTables, compose, smallPrint } from '../compose.js';
import { entryInLine, shortened, type Table } from '../document.js';
import { KIND_LABELS } from '../findings/finding.js';
import { changesTable, expectationsTable } from '../sections/inputs.js';
import { capital } from '../words.js';

const MOST_FINDINGS = 20;
const MOST_ROWS = 60;

/** Escapes what would start markup, a link or a mention. An underscore inside a word starts none. */
function plain(text: string): string {
  return printable(text)
    .trim()
    .replace(
      /[\\`*[\]<>|#~&$^@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|^[-+=](?!\d)|(?<=^\d+)[.)](?!\d)/gi,
      '\\$&',
    );
}

function table({ title, head, rows, note }: Table): string[] {
  const line = (row: Table['head']): string => `| ${row.map((entry) => plain(entryInLine(entry))).join(' | ')} |`;
  const lines = [line(head), `|${' --- |'.repeat(head.length)}`, ...rows.map(line)];
  return [title ? `## ${plain(title)}` : '', lines.join('\n'), plain(note ?? '')];
}

export function renderMarkdown(result: Result): string {
  const report = compose(result);
  const { about = '', variants, expectations, version, command } = result;
  const findings = report.findings
    .slice(0, MOST_FINDINGS)
    .flatMap(({ kind, headline, details }) => [
      `- **${capital(KIND_LABELS[kind])}.** ${plain(headline)}`,
      ...details.map((text) => `  - ${plain(text)}`),
    ]);
  const left = report.findings.length - MOST_FINDINGS;
  const changes = variants
    .filter(({ changes }) => changes.length)
    .map((one) => ({
      ...changesTable(one.changes, variants[0].name, one.name),
      title: `Rules that differ in ${one.name}`,
    }));
  const expected = expectations.length ? [{ ...expectationsTable(result, expectations), title: 'Expectations' }] : [];
  const blocks = [
    `# ${plain(report.title)}`,
    plain(about),
    ...report.cautions.map((text) => `> ${plain(text)}`),
    [...findings, ...(left > 0 ? [`- And ${left} more in the full report.`] : [])].join('\n'),
    plain(smallPrint(report)),
    ...briefTables(report, MOST_ROWS).flatMap(table),
    ...[...changes, ...expected].flatMap((one) => table(shortened(one, MOST_FINDINGS))),
    plain(`Made with nethits ${version}: ${report.scope}. To reproduce it:`),
    `    ${printable(command)}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
