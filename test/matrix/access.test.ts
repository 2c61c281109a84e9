import { expect, test } from 'vitest';
import { act, choices, decker, dice, file, hack, host, lock } from './table.js';

const atHost = (action, script, variant, more = {}) => act(action, script, variant, { defender: host(), ...more });

test.each([
  [[], 12, 1],
  [['two_marks'], 8, 2],
  [['three_marks'], 2, 3],
])('Brute Force with %j rolls %i dice for %i marks, whatever the net hits', (options, pool, marks) => {
  const played = atHost('brute_force', dice(2), 'sr5', { with: options });
  expect([played.roll('matrix.test').dice, played.roll('matrix.defense').dice]).toEqual([pool, 4 + 7]);
  expect(played.state('dex', 'marks')).toBe(marks);
});

test('Brute Force deals a box for two net hits, except under the backport', () => {
  expect(act('brute_force', dice(5)).metrics.damage).toBe(2);
  expect(act('brute_force', dice(5), 'backport').metrics.damage).toBe(0);
});

test('a failed Sleaze action gives the target a mark, even on a tie', () => {
  expect(atHost('hack_on_the_fly', dice(2, 2), 'sr5').state('tower', 'marks')).toBe(1);
  expect(atHost('hack_on_the_fly', dice(2, 2), ['sr5', 'harmless_failure']).state('tower', 'marks')).toBe(0);
});

test('going straight to Admin costs 6 dice, 4 with Go Big or Go Home, and under SR6 gives the defender 2', () => {
  const admin = (variant, more = {}) => atHost('brute_force', dice(1), variant, { with: ['as_admin'], ...more });
  expect(admin('backport').roll('matrix.test').dice).toBe(6);
  expect(admin('backport').state('dex', 'access_level')).toBe(3);
  expect(admin('backport', { attacker: decker({ qualities: 'go_big_or_go_home' }) }).roll('matrix.test').dice).toBe(8);
  expect([admin('sr6').roll('matrix.test').dice, admin('sr6').roll('matrix.defense').dice]).toEqual([12, 7 + 2]);
});

test('access rises from User to Admin in two steps, where marks take three', () => {
  const job = { approach: 'loud', objective: [{ take_over: 'tower' }] };
  expect(hack(job, dice(1)).history('dex', 'marks')).toEqual([1, 2, 3]);
  expect(hack(job, dice(1), 'backport').history('dex', 'access_level')).toEqual([1, 3]);
});

test('a cable faces the device alone and opens its host, except under SR6', () => {
  const job = { approach: 'loud', decker: decker({ cable: 'lock' }), targets: [host(), lock({ network: 'tower' })] };
  const entry = (variant) => hack({ ...job, objective: [{ enter: 'tower' }] }, dice(1), variant);
  for (const variant of ['sr5', 'backport']) {
    expect(entry(variant).roll('matrix.defense')).toMatchObject({ who: 'lock', dice: 2 + 2 });
    expect(choices(entry(variant))).toEqual(['brute_force', 'enter_host']);
  }
  expect(entry('sr6').roll('matrix.defense')).toMatchObject({ who: 'tower', dice: 7 });
});

test('a file needs its own mark under SR5, and none once access covers the host', () => {
  const job = { approach: 'loud', decker: decker({ checks_for_bombs: false }), objective: [{ copy: 'paydata' }] };
  expect(choices(hack(job, dice(1)))).toEqual(['brute_force', 'enter_host', 'brute_force', 'edit_file']);
  expect(choices(hack(job, dice(1), 'backport'))).toEqual(['brute_force', 'enter_host', 'edit_file']);
});

test('a public host invites a mark under SR5, and lets Outsiders in under the backport', () => {
  const job = { targets: [host([], { welcomes_outsiders: true }), file()], objective: [{ enter: 'tower' }] };
  expect(choices(hack(job, {}))).toEqual(['invite_mark', 'enter_host']);
  expect(choices(hack(job, {}, 'backport'))).toEqual(['enter_host']);
});

test("a Probe's net hits are dice on Backdoor Entry, which gives Admin, and its hour is preparation", () => {
  const played = hack({ objective: [{ enter: 'tower' }] }, dice([3, 1]), 'backport');
  expect(played.rolls('matrix.test').map((roll) => roll.dice)).toEqual([12, 15]);
  expect(played.roll('matrix.defense').dice).toBe(2 * 7);
  expect(played.state('dex', 'access_level')).toBe(3);
  expect(played.metrics).toMatchObject({ success: 1, alarm: 0, preparation: 3600, seconds: 3 });
  expect(hack({ objective: [{ enter: 'tower' }] }, dice(1), 'sr6').metrics.preparation).toBe(60);
});

test('a failed Backdoor Entry closes the backdoor quietly, and a Probe is noticed only on a glitch', () => {
  const job = { objective: [{ enter: 'tower' }] };
  const played = hack(job, dice([1, 0, 1]), 'backport');
  expect(choices(played)).toEqual(['probe', 'backdoor_entry', 'probe', 'backdoor_entry', 'enter_host']);
  expect(played.metrics.alarm).toBe(0);
  expect(hack(job, dice({ hits: 1, glitch: true }), 'backport').metrics.alarm).toBe(1);
});

test('a backdoor lasts 10 less the rating in hours, after the hour of the Probe', () => {
  const variant = {
    extends: 'backport',
    rules: { 'clock.holds': false, 'encounter.over': 'scene.turn > 1 and not backdoor(self, goal)' },
  };
  const prober = decker({ tactics: [{ do: 'probe', when: 'scene.turn == 1' }] });
  const played = hack({ decker: prober, objective: [{ enter: 'tower' }] }, dice(1), variant);
  expect(played.metrics.seconds).toBe(6 * 3600);
});

test('Spoof Command needs a mark on the owner only under SR5', () => {
  const job = {
    targets: [{ name: 'guard', commlink: 'Erika Elite' }, lock({ network: 'guard' })],
    objective: [{ control: 'lock' }],
  };
  const played = hack(job, dice(1));
  expect(choices(played)).toEqual(['hack_on_the_fly', 'spoof_command']);
  expect(played.roll('matrix.defense').dice).toBe(3 + 4);
  expect(choices(hack(job, dice(1), 'backport'))).toEqual(['spoof_command']);
});

test.each([
  ['control', 2, 'control_device'],
  ['snoop', 1, 'snoop'],
  ['trace', 2, 'trace_icon'],
  ['format', 3, 'format_device'],
  ['reboot', 3, 'reboot_device'],
])('to %s a lone device takes %i marks and %s', (step, marks, action) => {
  const played = hack({ targets: [lock({ command: 'simple' })], objective: [{ [step]: 'lock' }] }, dice(1));
  expect([played.state('dex', 'marks'), choices(played).at(-1), played.metrics.success]).toEqual([marks, action, 1]);
});

test('a formatted device does not come back from a reboot', () => {
  const played = hack({ targets: [lock()], objective: [{ format: 'lock' }, { reboot: 'lock' }] }, dice(1));
  expect(played.state('lock', 'bricked')).toBe(1);
});

test('Erase Mark takes one mark off', () => {
  expect(atHost('erase_mark', dice(1), 'sr5', { defender: host([], { has_access: 2 }) }).state('tower', 'marks')).toBe(
    1,
  );
});
