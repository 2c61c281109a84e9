import { expect, test } from 'vitest';
import { means, refusal } from '../support/play.js';
import { act, decker, dice, hack, rival } from './table.js';

const running = (programs, action = 'data_spike', variant = 'sr5', more = {}) =>
  act(action, dice(1), variant, { attacker: decker({ programs, has_access: 3 }), ...more });
const spiked = (programs, variant = 'sr5', attacker = decker()) =>
  act('data_spike', dice(1), variant, { attacker, defender: rival({ programs }) });

test.each([
  ['decryption', 'data_spike', 7],
  ['stealth', 'snoop', 6],
  ['toolbox', 'trace_icon', 5],
  ['track', 'trace_icon', 6],
])('%s makes the limit of %s %i', (program, action, limit) => {
  expect(running([program], action).roll('matrix.test').limit).toBe(limit);
});

test('Edit and Exploit add 2 to their own limits', () => {
  for (const action of ['edit_file', 'protect_file'])
    expect(running(['edit'], action, 'sr5', { defender: 'file' }).roll('matrix.test').limit).toBe(6);
  expect(
    act('hack_on_the_fly', {}, 'sr5', { attacker: decker({ programs: ['exploit'] }) }).roll('matrix.test').limit,
  ).toBe(7);
});

test('Hammer adds 2 damage and Mugger 1 a mark, but neither exists under SR6', () => {
  expect(running(['hammer', 'mugger']).metrics.damage).toBe(6 + 1 + 2 + 3 * 3);
  expect(running(['hammer', 'mugger'], 'data_spike', 'sr6').metrics.damage).toBe(3 + 1);
});

test('Armor, Shell and Encryption add soak dice, and Virtual Machine costs a box', () => {
  expect(spiked(['armor', 'shell']).roll('matrix.soak').dice).toBe(7 + 3);
  expect(spiked(['encryption']).roll('matrix.soak').dice).toBe(7 + 1);
  expect(spiked(['virtual_machine']).metrics.damage).toBe(7 + 1);
  expect(spiked(['armor', 'encryption'], 'sr6').roll('matrix.soak').dice).toBe(5);
});

test('Biofeedback and Blackout hurt the user, a filter helps, and Lockdown link-locks', () => {
  const hot = (program, programs = []) =>
    act('data_spike', dice(1), 'sr5', {
      attacker: decker({ programs: [program] }),
      defender: rival({ interface: 'hot_sim', programs }),
    });
  expect(hot('biofeedback').metrics).toMatchObject({ damage: 7, physical: 7, stun: 0 });
  expect(hot('blackout').metrics).toMatchObject({ physical: 0, stun: 7 });
  expect(hot('blackout', ['biofeedback_filter']).roll('matrix.biofeedback').dice).toBe(5 + 5 + 2);
  expect(hot('lockdown').state('rival', 'link_locked')).toBe(1);
});

test('Sneak adds 2 dice against Trace Icon, unless Track cancels it', () => {
  const defense = (programs) =>
    running(programs, 'trace_icon', 'sr5', { defender: rival({ programs: ['sneak'] }) }).roll('matrix.defense').dice;
  expect([defense([]), defense(['track'])]).toEqual([5 + 2 + 2, 5 + 2]);
});

test('Fork sets one roll against two defenders', () => {
  const idle = { tactics: [{ do: 'data_spike', when: false }] };
  const targets = [rival(idle), rival({ name: 'other', ...idle })];
  const played = hack({ decker: decker({ programs: ['fork'] }), targets, objective: [{ brick: 'rival' }] }, dice(3));
  expect(played.rolls('matrix.test')).toHaveLength(1);
  expect(['rival', 'other'].map((who) => played.state(who, 'bricked'))).toEqual([1, 1]);
});

test('a crash takes each running program equally often', async () => {
  const metrics = Object.fromEntries(['armor', 'edit', 'shell'].map((name) => [name, `defender.crashed.${name}`]));
  const defender = decker({ name: 'victim', programs: ['armor', 'edit', 'shell'] });
  const mean = await means({
    kind: 'attack',
    attacker: decker({ has_access: 1 }),
    defender,
    action: 'crash_program',
    metrics,
  });
  for (const name of Object.keys(metrics)) expect(mean[name]).toBeCloseTo(mean.hit / 3, 9);
  expect(mean.hit).toBeGreaterThan(0.5);
});

test('a deck runs its rating in programs, or twice that under SR6', () => {
  const attacker = decker({ programs: ['armor', 'edit', 'shell', 'browse'] });
  expect(refusal({ encounters: { e: { kind: 'attack', attacker, defender: rival(), action: 'data_spike' } } })).toMatch(
    /more programs/,
  );
  expect(act('data_spike', dice(1), 'sr6', { attacker }).metrics.hit).toBe(1);
});

test('Hammer adds 2 to Brute Force when that deals damage at all', () => {
  const forced = (hits, variant = 'sr5') =>
    act('brute_force', dice(hits), variant, { attacker: decker({ programs: ['hammer'] }) }).metrics.damage;
  expect([forced(4), forced(1), forced(4, 'backport')]).toEqual([2 + 2, 0, 0]);
});

test('a Tarpit with Hammer takes as much Data Processing as it deals damage', () => {
  const played = running(['hammer'], 'tarpit', 'backport', { defender: decker({ name: 'rival' }) });
  expect([played.metrics.damage, played.state('rival', 'tarred')]).toEqual([1 + 1 + 2, 1 + 1 + 2]);
});

test.each([
  ['brute_force', 'sr5', 4 / 2],
  ['tarpit', 'backport', 1 + 4],
])('Biofeedback matches the Matrix damage of %s too', (action, variant, boxes) => {
  const played = act(action, dice(4), variant, { attacker: decker({ programs: ['biofeedback'] }) });
  expect(played.metrics).toMatchObject({ damage: boxes, stun: boxes });
});
