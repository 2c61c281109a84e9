import fc from 'fast-check';
import { expect } from 'vitest';

/** Seeded and quick. `FUZZ=50 FUZZ_SEED=7 npx vitest run test/fuzz` searches fifty times as long, elsewhere. */
export function search(property, runs) {
  const { FUZZ = 1, FUZZ_SEED = 1 } = process.env;
  return fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ) });
}

/** What a reader gives, or nothing if it refuses the input and says where. Any other exception fails the test. */
export function resultOrLocated(read) {
  try {
    return read();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    for (const { at, message } of error.problems) expect(at?.file, message).toBeTruthy();
    return undefined;
  }
}

export const soupOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((chosen) => chosen.join(''));
