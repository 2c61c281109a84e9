// Blocks as HTML. Text is escaped by the `markup` template, so nothing else needs to remember to.
import type { TacticLine } from '../../result/result.js';
import type { Chart } from '../charts/chart.js';
import { colourOf } from '../charts/colours.js';
import { entryOf, type Block, type Entry, type Figure, type Table } from '../document.js';

export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === undefined || content === false) return '';
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Not named `html`, which would invite the formatter to put spaces into the page. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(contents[index])).join(''));
}

export function badge(label: string): Markup {
  return markup`<span class="badge" data-verdict="${label}">${label}</span>`;
}

function list(lines: TacticLine[]): Markup {
  return markup`<ol>${lines.map((line) => markup`<li>${line.text}${line.lines && list(line.lines)}</li>`)}</ol>`;
}

export class BlockWriter {
  /** The charts of each figure written so far, for the page's script to draw. */
  readonly figures: Chart[][] = [];

  constructor(private readonly variants: string[]) {}

  variant(name: string): Markup {
    const colour = colourOf(this.variants.length > 1 ? this.variants.indexOf(name) : 1);
    return markup`<span class="variant"><i style="background:${colour}"></i><bdi>${name}</bdi></span>`;
  }

  block(block: Block): Markup {
    switch (block.is) {
      case 'text':
        return markup`<p>${block.text}</p>`;
      case 'code':
        return markup`<pre tabindex="0">${block.text}</pre>`;
      case 'list':
        return list(block.lines);
      case 'table':
        return this.table(block);
      case 'figure':
        return this.figure(block);
      case 'fold': {
        const title = block.variant === undefined ? block.title : this.variant(block.variant);
        const summary = markup`<summary>${title}${block.note && markup` <small>${block.note}</small>`}</summary>`;
        const inside = block.blocks.map((inner) => this.block(inner));
        return markup`<details${block.open && ' open'}>${summary}${inside}</details>\n`;
      }
    }
  }

  private entry({ text, note, is, change }: Entry): Markup {
    const special = {
      variant: () => this.variant(text),
      verdict: () => badge(text),
      code: () => markup`<code>${text}</code>`,
    };
    const main = is && is !== 'number' ? special[is]() : text;
    const interval = change?.interval && markup`<small>${change.interval}</small>`;
    const verdict = change?.verdict && badge(change.verdict);
    const difference = change && markup`<div class="change">${change.value}${interval}${verdict}</div>`;
    return markup`${main}${note && markup`<small>${note}</small>`}${difference}`;
  }

  private table({ title, head, rows, note }: Table): Markup {
    const isNumeric = (rows[0] ?? head).map((_, at) => rows.some((row) => entryOf(row[at]).is === 'number'));
    const cells = (row: Table['head'], tag: string): Markup[] =>
      row.map((entry, at) => {
        const align = isNumeric[at] && new Markup(' class="number"');
        return markup`<${tag}${align}>${this.entry(entryOf(entry))}</${tag}>`;
      });
    const top = head.length > 0 && markup`<thead><tr>${cells(head, 'th')}</tr></thead>`;
    const body = rows.map((row) => markup`<tr>${cells(row, 'td')}</tr>\n`);
    const table = markup`<div class="table" tabindex="0"><table>${top}<tbody>${body}</tbody></table></div>`;
    return markup`${title && markup`<h3>${title}</h3>`}${table}${note && markup`<p class="note">${note}</p>`}\n`;
  }

  private figure({ title, note, charts }: Figure): Markup {
    const keyed = charts.filter(({ shape }) => shape !== 'heatmap').flatMap(({ marks }) => marks);
    const coloured = new Set(keyed.filter(({ label, variant }) => label !== variant).map(({ variant }) => variant));
    const key = this.variants.filter((name) => coloured.has(name)).map((name) => this.variant(name));
    const caption = markup`<h3>${title}</h3>${note && markup`<p class="note">${note}</p>`}`;
    const legend = this.variants.length > 1 && key.length > 0 && markup`<p class="key">${key}</p>`;
    const panels = charts.map((chart) => markup`<div><h4>${chart.title}</h4><div class="chart"></div></div>`);
    const columns = charts.length % 3 === 0 || charts.length > 4 ? 3 : Math.min(2, charts.length);
    const widest = charts[0].shape === 'heatmap' ? Math.min(2, columns) : columns;
    const grid = markup`<div class="charts" data-columns="${widest}">${panels}</div>`;
    const table = markup`<details class="behind"><summary>Table of these figures</summary></details>`;
    const index = this.figures.push(charts) - 1;
    return markup`<figure data-figure="${index}"><figcaption>${caption}${legend}</figcaption>${grid}${table}</figure>\n`;
  }
}
