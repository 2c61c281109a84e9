import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.js';
import { compose } from '../../src/report/compose.js';
import { renderHtml } from '../../src/report/formats/html.js';
import { renderMarkdown } from '../../src/report/formats/markdown.js';
import { renderSummary } from '../../src/report/formats/terminal.js';
import { parseResult } from '../../src/report/read.js';
import { gunner, native } from '../srs/table.js';
import { scenarioOf } from '../support/play.js';

// One die against no defense and no soak lands a third of the time, for the gun's damage + 1. An SMG's is assumed to be 6.
const rules = { 'attack.pool': 1, 'defense.pool': 0, 'soak.pool': 0 };

function shot(stated, { more = {}, parameters = undefined, ...options } = {}) {
  const variants = {
    stated: { extends: 'srs', rules, catalogue: { classes: { smg: { class_damage: stated } } } },
    guessed: { extends: 'srs', rules: { ...rules, ...more } },
  };
  const one = { kind: 'attack', attacker: gunner('SMG'), defender: native(), action: 'single_shot', distance: 5 };
  return runScenario(scenarioOf({ parameters, variants, encounters: { one } }), { workers: 1, ...options });
}

const verdictOf = (result) => compose(result).comparisons.find(({ metric }) => metric.name === 'damage').verdict;
const under = ({ shifts }, by) => shifts.find((one) => one.rule === 'assumed.damage_shift' && one.by === by);

test('6 beats a stated 5 by a third of a box, but 4 loses by as much, so the verdict depends on assumed values', async () => {
  const result = await shot(5);
  const [baseline, cell] = result.cells;
  expect(baseline.shifts).toBeUndefined();
  expect(cell.metrics.damage.delta.mean).toBeCloseTo(1 / 3, 9);
  expect(under(cell, -2).trials).toBe(0);
  expect(under(cell, -2).deltas.damage.mean).toBeCloseTo(-1 / 3, 9);
  expect(under(cell, 2).deltas.damage.mean).toBeCloseTo(1, 9);
  const stored = await parseResult(JSON.stringify(result), 'result.json');
  expect(verdictOf(stored)).toBe('depends');
  for (const render of [renderSummary, renderMarkdown]) expect(render(stored)).toContain('depends on assumed values');
  expect(await renderHtml(stored)).toContain('data-verdict="depends on assumed values"');
  expect(verdictOf({ ...stored, partial: true })).toBe('large');
});

test('a stated 3 loses even to 4, so the verdict stands', async () => {
  const result = await shot(3);
  expect(under(result.cells[1], -2).deltas.damage.mean).toBeCloseTo(1 / 3, 9);
  expect(verdictOf(result)).toBe('large');
});

test('a tie with a stated 6 is broken by either shift', async () => {
  expect(verdictOf(await shot(6))).toBe('depends');
});

test('a sampled cell is checked on the same dice, so the shifted difference mirrors its own', async () => {
  const result = await shot(5, { method: 'sampled', trials: 1000 });
  const cell = result.cells[1];
  const [low, high] = cell.metrics.damage.delta.ci95;
  expect(under(cell, -2).deltas.damage.mean).toBeCloseTo(-cell.metrics.damage.delta.mean, 9);
  // Unpaired, the interval would reach about 0.2 either way.
  expect(under(cell, -2).deltas.damage.ci95).toEqual([expect.closeTo(-high, 2), expect.closeTo(-low, 2)]);
  expect(verdictOf(result)).toBe('depends');
});

test("a designer's own shift is left alone", async () => {
  const result = await shot(5, { more: { 'assumed.damage_shift': 0 } });
  expect([result.cells[1].shifts, verdictOf(result)]).toEqual([undefined, 'large']);
});

test('a long sweep is checked at 24 cells, and the report says so', async () => {
  const result = await shot('$stated', { parameters: { stated: Array.from({ length: 30 }, (_, at) => at + 1) } });
  expect(result.cells.filter(({ shifts }) => shifts)).toHaveLength(24);
  expect(renderSummary(result, 1000)).toContain('24 of the 30 compared cells');
});
