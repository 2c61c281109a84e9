// A report before it has a format. All its strings are plain text, which each format escapes in its own way.
import type { TacticLine } from '../result/result.js';
import type { Chart } from './charts/chart.js';
import type { Printed } from './figures.js';
import type { Finding } from './findings/finding.js';

export interface Entry {
  text: string;
  /** Small print under the text. */
  note?: string;
  /** How the entry is set: a number, a formula, a variant's name with its colour, or a verdict's badge. */
  is?: 'number' | 'code' | 'variant' | 'verdict';
  /** A difference from the baseline, and the verdict on it. */
  change?: Printed & { verdict?: string };
}

export interface Table {
  is: 'table';
  title?: string;
  head: (Entry | string)[];
  rows: (Entry | string)[][];
  note?: string;
}

/** Charts that answer one question together. */
export interface Figure {
  is: 'figure';
  title: string;
  note?: string;
  charts: Chart[];
}

export type Block =
  | Table
  | Figure
  | { is: 'text' | 'code'; text: string }
  | { is: 'list'; lines: TacticLine[] }
  | { is: 'fold'; title: string; note?: string; variant?: string; open?: boolean; blocks: Block[] };

export interface Section {
  title: string;
  /** What kind of thing it is about. */
  tag?: string;
  blocks: Block[];
}

/** What an analysis adds to a report. */
export interface Chapter {
  findings: Finding[];
  sections: Section[];
}

export function entryOf(entry: Entry | string): Entry {
  return typeof entry === 'string' ? { text: entry } : entry;
}

export function numberEntry({ value, interval }: Printed): Entry {
  return { text: value, note: interval, is: 'number' };
}

export function variantEntry(text: string): Entry {
  return { text, is: 'variant' };
}

export function paragraph(text: string | undefined): Block[] {
  return text ? [{ is: 'text', text }] : [];
}

/** A figure of those charts that have anything to draw. */
export function figure(title: string, note: string | undefined, charts: Chart[]): Figure[] {
  const drawn = charts.filter(({ marks }) => marks.length);
  return drawn.length ? [{ is: 'figure', title, note, charts: drawn }] : [];
}

export function noted(table: Table, note: string): Table {
  return { ...table, note: table.note ? `${table.note} ${note}` : note };
}

/** A table of at most `most` rows, which says what it leaves out. */
export function shortened(table: Table, most: number): Table {
  if (table.rows.length <= most) return table;
  const left = `The first ${most} of ${table.rows.length} rows are shown. The rest are in result.json.`;
  return noted({ ...table, rows: table.rows.slice(0, most) }, left);
}

export function section(title: string, blocks: Block[], tag?: string): Section[] {
  return blocks.length ? [{ title, tag, blocks }] : [];
}

export function figuresIn(blocks: Block[]): Figure[] {
  return blocks.flatMap((block) =>
    block.is === 'fold' ? figuresIn(block.blocks) : block.is === 'figure' ? block : [],
  );
}

/** An entry on one line, for formats that have no small print. */
export function entryInLine(entry: Entry | string): string {
  const { text, note } = entryOf(entry);
  return note ? `${text} (${note})` : text;
}
