// The `expect` figures of the examples were computed independently.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadScenario, runScenario } from '../src/index.js';

describe.each(readdirSync('scenarios/examples'))('%s', (file) => {
  const scenario = loadScenario(`scenarios/examples/${file}`);
  const hasFights = scenario.encounters.some(({ value }) => value.kind.text === 'fight');

  test.each(hasFights ? ['sampled'] : ['sampled', 'exact'])('meets its expectations, %s', async (method) => {
    const { expectations, cells } = await runScenario(scenario, { method });
    expect(expectations.length).toBeGreaterThanOrEqual(scenario.expect.length);
    expect(expectations.filter(({ verdict }) => verdict !== 'passed')).toEqual([]);
    expect(new Set(cells.map((cell) => cell.method))).toEqual(new Set([method]));
  });
});
