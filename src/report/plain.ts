import { printable } from '../input/problem.js';
import type { Result } from '../result/result.js';

export function renderSummary({ title, expectations }: Result): string {
  const lines = expectations.map(({ verdict, encounter, variant, metric, wanted, found }) =>
    [verdict, encounter, variant, metric, wanted, found?.mean].join(' '),
  );
  return [title, ...lines].map(printable).join('\n');
}

export function renderHtml(result: Result): string {
  return `<!doctype html><meta charset="utf-8"><pre>${renderSummary(result).replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</pre>`;
}
