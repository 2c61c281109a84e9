import { expect, test } from 'vitest';
import { chain, dice, native, step } from './table.js';

const smith = (mechanics) => native({}, { skills: { mechanics } });

test('a project rolls the whole pool once, then a die and one for each assistant, and no glitch ends it', () => {
  const project = { action: 'build_from_parts', gear_rating: 2, workshop: 4, helpers: 3 };
  const played = step(project, smith(5), native(), { test: [2, { hits: 0, glitch: true }, 1] });
  expect([dice(played, 'test'), played.metrics.success]).toEqual([[12, 3, 3, 3], 1]);
});

test.each([
  ['modify_gear', 3, 2],
  ['build_from_parts', 4, 4],
  ['build_custom', 5, 4],
  ['research', 6, 6],
])('%s needs a skill of %i, and %i hits at rating 2', (action, skill, hits) => {
  const work = (rank) => step({ action, gear_rating: 2 }, smith(rank), native(), { test: 1 }).metrics;
  expect([work(skill).hits, work(skill - 1).success]).toEqual([hits, 0]);
});

test('a workshop must match the gear', () => {
  expect(
    step({ action: 'modify_gear', gear_rating: 3, workshop: 2 }, smith(6), native(), { test: 9 }).metrics.success,
  ).toBe(0);
});

test('a teacher rolls the skill with Charisma and gives a die a hit, and learning fails after 7 days', () => {
  const steps = { lesson: { action: 'teach' }, study: { action: 'learn', actor: 'they', opponent: 'we' } };
  const teacher = native({ charisma: 5 }, { skills: { mechanics: 8 }, culture_gap: 3 });
  const played = chain(steps, teacher, smith(4), { test: [2, 4, 0] });
  expect([dice(played, 'test'), played.metrics.success]).toEqual([[10, 9, 1, 1, 1, 1, 1, 1], 0]);
});

test('ranks up to 4 need no hits, and an attribute needs its new rating', () => {
  expect(step({ action: 'learn' }, smith(3)).metrics.success).toBe(1);
  expect(
    step({ action: 'train', attribute: 'strength' }, native({ strength: 4 }), native(), { test: 1 }).metrics.rolls,
  ).toBe(5);
});

test.each([
  [3, 1],
  [2, 0],
])('a connection of influence %i supplies gear of rating 3: %i', (influence, success) => {
  expect(step({ action: 'acquire', gear_rating: 3, influence }).metrics.success).toBe(success);
});
