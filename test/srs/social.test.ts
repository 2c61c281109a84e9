import { expect, test } from 'vitest';
import { chain, dice, native, step } from './table.js';

const face = (more = {}) => native({ charisma: 5 }, { skills: { talking: 6, etiquette: 4 }, ...more });
const mark = native({ charisma: 2, willpower: 4 }, { skills: { talking: 3 } });
const pools = (played) => [played.roll('test').dice, played.roll('opposition').dice];

test('Etiquette is rolled at the penalty, and each hit takes 1 from it for the Talking that follows', () => {
  const played = chain(
    { arrive: { action: 'blend_in' }, deal: { action: 'negotiate' } },
    face({ culture_gap: 3 }),
    mark,
    { test: 2 },
  );
  expect([dice(played, 'test'), played.rolls('opposition').at(-1).dice]).toEqual([[6, 10], 5]);
});

test('a con faces Defiance, and a tie fails without suspicion', () => {
  const con = (test) => step({ action: 'con', dice: -2 }, face(), mark, { test, opposition: 2 });
  expect(pools(con(2))).toEqual([9, 6]);
  expect([1, 2, 3].map(con).map((played) => [played.metrics.success, played.state('they', 'wary')])).toEqual([
    [0, 1],
    [0, 0],
    [1, 0],
  ]);
});

test('intimidation ignores the subculture, and a greater threat rolls only its new dice', () => {
  const steps = { first: { action: 'intimidate' }, second: { action: 'raise_threat', dice: 3 } };
  const played = (more) => chain(steps, face({ culture_gap: 6 }), mark, { test: [2, more], opposition: 3 });
  expect([dice(played(1), 'test'), ...[1, 2].map((hits) => played(hits).metrics['success.second'])]).toEqual([
    [11, 3],
    0,
    1,
  ]);
});

test("seduction takes each one's Charisma from the other, and someone neutral resists with Defiance", () => {
  expect([pools(step({ action: 'seduce' }, face(), mark)), pools(step({ action: 'win_over' }, face(), mark))]).toEqual([
    [9, 0],
    [9, 6],
  ]);
});

test.each([
  ['con', 6],
  ['intimidate', 6],
  ['win_over', 6],
  ['negotiate', 6 - 3],
])('wounds hinder Talking but never Defiance: %s faces %i of 6 dice', (action, faced) => {
  const wounded = native({}, { skills: { talking: 3 }, physical: 3 });
  expect(step({ action }, face(), wounded).roll('opposition').dice).toBe(faced);
});
