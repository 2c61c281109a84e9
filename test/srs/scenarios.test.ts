import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario, runScenario } from '../../src/index.js';

const verdicts = async (path, options) => {
  const { expectations } = await runScenario(loadScenario(path), { workers: 1, ...options });
  return [...new Set(expectations.map(({ verdict }) => verdict))];
};

test.each(['exact', 'sampled'])('the SRS example passes, %s', async (method) => {
  expect(await verdicts('scenarios/examples/5-srs.yaml', { method, trials: 200_000 })).toEqual(['passed']);
});

// These claims have figures that were worked out by hand.
const EXACT = /^c(01|02|03|04|08|11|12|15|20|21)-/;

test.each(readdirSync('scenarios/claims').filter((file) => EXACT.test(file)))('%s meets its figures', async (file) => {
  expect(await verdicts(`scenarios/claims/${file}`, { method: 'exact' })).toEqual(['passed']);
});
