import { expect, test } from 'vitest';
import { play } from '../support/play.js';
import { caster, fight } from './table.js';

const medic = (more = {}) => ({ name: 'a', logic: 6, skills: { first_aid: 3, medicine: 4 }, ...more });
const treat = (action, patient, script, more = {}) =>
  play({ kind: 'test', actor: medic(), opponent: { name: 'b', physical: 6, ...patient }, action, ...more }, script);

test.each([
  [2, {}, 0],
  [4, {}, 2],
  [6, {}, 3],
  [4, { armor: 'full_body_armor' }, 1],
  [6, { drain_taken: 5 }, 1],
])('first aid on %i hits for %o heals %i', (hits, patient, healed) => {
  expect(treat('first_aid', patient, { first_aid: hits }).metrics.healed).toBe(healed);
});

test('place, supplies, Magic and lost Essence cost dice, and a medkit adds dice and limit', () => {
  const set = { actor: medic({ gear: 'medkit 4' }), care: 'street', supplies: 'improvised' };
  const aid = treat('first_aid', { tags: 'awakened', essence: 1.5 }, {}, set);
  expect(aid.roll('first_aid')).toMatchObject({ dice: 9 + 4 - 2 - 1 - 2 - 2, limit: 10 });
  expect(treat('unattended_medkit', {}, {}, { actor: medic({ gear: 'medkit 4' }) }).roll('medkit_alone').dice).toBe(8);
});

test('a critical glitch adds 1d3 boxes', () => {
  expect(treat('first_aid', {}, { first_aid: { hits: 0, glitch: true }, mishap: 3 }).state('b', 'physical')).toBe(8);
});

test('in a fight it is at -3, works once, and takes a turn a box', () => {
  const a = medic({ tactics: ['first_aid', { do: 'drop_prone', when: 'scene.turn > 1' }] });
  const played = (max_turns) => fight({ a, b: { physical: 6 } }, { c: {} }, { first_aid: 4 }, { max_turns });
  expect([played(2).roll('first_aid').dice, played(2).actions('a'), played(3).actions('a')]).toEqual([
    6,
    ['first_aid'],
    ['first_aid', 'drop_prone'],
  ]);
});

test('Heal mends a Physical box a hit, less dice for lost Essence, and no first aid follows it', () => {
  const a = caster('Heal', { tactics: ['heal', 'first_aid'] });
  const played = fight({ a, b: { physical: 6, stun: 2, essence: 4 } }, { c: {} }, { casting: 4 }, { max_turns: 2 });
  expect([played.roll('casting').dice, played.state('b', 'physical'), played.state('a', 'stun')]).toEqual([10, 2, 2]);
  expect(played.rolls('first_aid')).toEqual([]);
});

test('3 hits stabilize, and each retry costs 2 dice', () => {
  const left = { a: medic({ tactics: ['stabilize'] }), b: { physical: 11, bleeding: true } };
  const played = fight(left, { c: {} }, { stabilizing: [2, 3] }, { max_turns: 3 });
  expect([played.rolls('stabilizing').map(({ dice }) => dice), played.history('b', 'bleeding')]).toEqual([[7, 5], [0]]);
});

test('rest heals Stun with Body and Willpower, then Physical with twice Body, and a glitch doubles the time', () => {
  const actor = { name: 'a', body: 5, stun: 3, physical: 2 };
  const rested = play(
    { kind: 'test', actor, action: 'rest', extended: true, pool: 20 },
    { rest: [2, { hits: 1, glitch: true }, 2] },
  );
  expect([rested.rolls('rest').map(({ dice }) => dice), rested.state('a', 'rest_time')]).toEqual([[8, 8, 10], 4]);
  expect(rested.metrics).toMatchObject({ healed: 5, success: 1 });
});

test('medicine adds its hits to rest', () => {
  expect(treat('medicine', {}, { medicine: 3 }).state('b', 'rest_dice')).toBe(3);
  expect(play({ kind: 'test', actor: { name: 'a', stun: 1, rest_dice: 3 }, action: 'rest' }).roll('rest').dice).toBe(9);
});
