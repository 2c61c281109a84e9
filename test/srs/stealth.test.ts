import { expect, test } from 'vitest';
import { chain, dice, gunner, native, sorcerer, step } from './table.js';

const look = (action) => ({ action, actor: 'they', opponent: 'we' });

/** The fewest hits that notice `we`, who has 5 on Stealth. */
const threshold = (we, deed?, action = 'watch', they = native()) =>
  0 -
  chain(
    { hide: { action: 'sneak' }, ...(deed && { deed }), look: look(action) },
    we,
    they,
    { test: [5, 0], drain: 9 },
    { distance: 5 },
  ).metrics['net_hits.look'];

test('Perception suffers the worst impediment, and range is one', () => {
  expect(
    step({ action: 'perceive' }, native({ willpower: 5 }), native(), {}, { light: 'partial', range: 'long' }).roll(
      'test',
    ).dice,
  ).toBe(5);
});

test('a watcher needs one more hit than Stealth, and one more again for someone who keeps still', () => {
  expect([threshold(native()), threshold(native({}, { keeps_still: true }))]).toEqual([6, 7]);
});

test('acting keeps only the dice withheld, which are at most the hits on Stealth', () => {
  const steps = { hide: { action: 'sneak' }, lock: { action: 'handiwork', pool: 10 } };
  expect(dice(chain(steps, native({}, { withholds: 9 }), native(), { test: 3 }), 'test')).toEqual([3, 7]);
  expect(threshold(native({}, { withholds: 2 }), steps.lock)).toBe(3);
});

test('Etiquette can take the place of Stealth', () => {
  const played = step({ action: 'act_normal' }, native({}, { skills: { etiquette: 4 } }), native(), { test: 2 });
  expect([played.roll('test').dice, played.state('we', 'stealth_hits')]).toEqual([7, 2]);
});

test.each([
  ['Composite bow', 'fire_bow', 6],
  ['Light pistol', 'single_shot', 5],
  ['Heavy pistol', 'single_shot', 4],
  ['SMG', 'single_shot', 3],
  ['Sport rifle', 'single_shot', 3],
  ['Assault rifle', 'single_shot', 2],
  ['Shotgun', 'single_shot', 1],
])('with 5 dice withheld, %s (%s) is noticed on %i', (weapon, action, hits) => {
  expect(threshold(gunner(weapon, { withholds: 5 }), { action })).toBe(hits);
});

test.each([
  ['Light pistol', 'single_shot', 6],
  ['SMG', 'single_shot', 5],
  ['SMG', 'burst', 4],
  ['SMG', 'long_burst', 3],
  ['Assault rifle', 'long_burst', 3],
])('silenced, %s (%s) is noticed on %i', (like, action, hits) => {
  expect(threshold(gunner({ like, accessories: 'silencer' }, { withholds: 5 }), { action })).toBe(hits);
});

test('magic is noticed on 6 less its apparent Force, and at least 1', () => {
  const seen = (force, withholds) =>
    threshold(sorcerer({ like: 'Stunbolt', force }, { withholds }), { action: 'cast' }, 'notice_magic');
  expect([seen(3, 0), seen(3, 2), seen(8, 0)]).toEqual([3, 5, 1]);
});

test('astral sight needs 1 hit and the masking, and loses dice to background and mana walls, not to darkness', () => {
  const seer = native({ willpower: 6 }, { sees_astrally: true });
  const played = step(
    { action: 'notice_magic', force: 1 },
    seer,
    native({}, { masking: 2 }),
    {},
    { background: 1, mana_wall: 3, light: 'dark' },
  );
  expect([played.roll('test').dice, played.metrics.net_hits]).toEqual([5, -3]);
});
