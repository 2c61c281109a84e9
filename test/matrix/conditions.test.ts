import { expect, test } from 'vitest';
import { refusal } from '../support/play.js';
import { act, choices, decker, dice, hack, host, lock, rival } from './table.js';

const pool = (variant, attacker = {}, more = {}) =>
  act('data_spike', dice(1), variant, { attacker: decker(attacker), ...more }).roll('matrix.test').dice;

test.each([
  ['hot-sim', { interface: 'hot_sim' }, [14, 14, 12]],
  ['running silent', { running_silent: true }, [10, 12, 12]],
  ['another grid', { grid: 'global' }, [10, 12, 12]],
  ['the public grid, against a local one', { grid: 'public' }, [8, 10, 12]],
])('%s leaves these dice under sr5, backport and sr6', (_, attacker, pools) => {
  expect(['sr5', 'backport', 'sr6'].map((variant) => pool(variant, attacker))).toEqual(pools);
});

test.each([
  [100, 0],
  [101, 1],
  [5000, 3],
  [100_000, 5],
  [100_001, 8],
])('%i metres are %i noise', (distance, noise) => {
  expect(pool('sr5', {}, { distance })).toBe(12 - noise);
});

test('Signal Scrub takes 2 off noise, a cable all of it, and defense never suffers it', () => {
  expect(pool('sr5', { programs: ['signal_scrub'] }, { noise: 3 })).toBe(11);
  expect(pool('sr5', { cable: 'rival' }, { noise: 3 })).toBe(12);
  expect(act('data_spike', dice(1), 'sr5', { noise: 3 }).roll('matrix.defense').dice).toBe(9);
  expect(act('brute_force', dice(1), 'sr5', { defender: host(), distance: 5000 }).roll('matrix.test').dice).toBe(12);
});

test('under SR6, noise above the Device Rating cuts the decker off', () => {
  const job = (noise) => hack({ noise, approach: 'loud', objective: [{ enter: 'tower' }] }, dice(1), 'sr6').metrics;
  expect(job(3).success).toBe(1);
  expect(job(4)).toMatchObject({ success: 0, gave_up: 1 });
});

test('Jam Signals makes its hits noise', () => {
  expect(act('jam_signals', dice(4)).state('the scene', 'scene.jamming')).toBe(4);
});

test("the default decker hacks its way onto the target's grid, against 6 dice for a global one", () => {
  const played = hack({ targets: [host([], { grid: 'global' })], objective: [{ enter: 'tower' }] }, dice(1));
  expect(choices(played)).toEqual(['sneak_onto_grid', 'hack_on_the_fly', 'enter_host']);
  expect(played.roll('matrix.defense').dice).toBe(6);
});

test.each([
  ['sr5', 'ar', 3 + 4 + 1],
  ['sr5', 'cold_sim', 4 + 4 + 3],
  ['sr5', 'hot_sim', 4 + 4 + 4],
  ['sr6', 'cold_sim', 4 + 4 + 2 + 1],
  ['sr6', 'hot_sim', 4 + 4 + 3 + 1],
])('under %s in %s, initiative on all 1s is %i', (variant, mode, score) => {
  const played = hack(
    { decker: decker({ interface: mode }), objective: [{ enter: 'tower' }], max_turns: 1 },
    {},
    variant,
  );
  expect(played.phases()[0]).toEqual(['dex', score]);
});

test('the default decker swaps its best attribute into the limit that it needs', () => {
  const limit = (reconfigures) =>
    hack({ decker: decker({ reconfigures }), objective: [{ enter: 'tower' }] }, dice(1)).roll('matrix.test').limit;
  expect([limit(true), limit(false)]).toEqual([6, 5]);
});

test('a silent icon resists with Logic and Sleaze, Willpower under SR6, and a stealth tag with 10 dice', () => {
  const resisted = (variant, defender) =>
    act('matrix_perception', dice(1), variant, { defender }).roll('matrix.defense').dice;
  expect(resisted('sr5', rival({ running_silent: true }))).toBe(6 + 2);
  expect(resisted('sr6', rival({ running_silent: true }))).toBe(5 + 2);
  expect(resisted('backport', 'stealth_tag')).toBe(10);
});

test('under the backport one look can spot every silent icon, and a PAN is silent as a whole', () => {
  const targets = [
    rival({ running_silent: true, tactics: ['switch_to_ar'] }),
    lock({ network: 'rival' }),
    'stealth_tag',
  ];
  const spotted = (variant) => {
    const played = hack({ targets, objective: [{ find: 'rival' }] }, dice(1), variant);
    return ['rival', 'lock', 'stealth_tag'].map((who) => played.state(who, 'spotted'));
  };
  expect(spotted('sr5')).toEqual([1, 0, 0]);
  expect(spotted('backport')).toEqual([1, 1, 1]);
});

test('Hide does not work against someone who has a mark', () => {
  expect(act('hide', dice(1)).state('dex', 'hiding')).toBe(1);
  const marked = { kind: 'attack', attacker: decker(), defender: rival({ has_access: 1 }), action: 'hide' };
  expect(refusal({ encounters: { marked } })).toMatch(/cannot take the action "hide"/);
});

test('wounds hinder staying unseen, and under the backport so does Matrix damage', () => {
  const hurt = { running_silent: true, stun: 3, matrix_damage: 6 };
  const looked = (variant) =>
    act('matrix_perception', {}, variant, { defender: rival(hurt) }).roll('matrix.defense').dice;
  expect([looked('sr5'), looked('backport')]).toEqual([6 + 2 - 1, 6 + 2 - 1 - 2]);
  const lurker = decker({ ...hurt, tactics: ['enter_host'], has_access: 1 });
  const job = { decker: lurker, targets: [host(['patrol_ic'])], objective: [{ snoop: 'tower' }], max_turns: 3 };
  expect(hack(job, {}, 'backport').roll('matrix.defense', 'dex').dice).toBe(6 + 5 - 1 - 2);
});
