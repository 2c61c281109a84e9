import { expect, test } from 'vitest';
import { attack, dice, fight, gunner, native, refused } from './table.js';

const pool = (encounter) => attack(encounter).roll('attack').dice;

test('only the worst impediment counts, even where two are as bad', () => {
  expect(pool({ light: 'dim', visibility: 'moderate', distance: 30 })).toBe(8);
});

test('gear lowers the step, and magnification needs Wi-Fi', () => {
  const scoped = (wifi) =>
    pool({ attacker: gunner('Assault rifle', { gear: 'vision_magnification', wifi }), distance: 200 });
  expect([scoped(true), scoped(false)]).toEqual([10, 8]);
});

test('a dual being suffers only from range', () => {
  expect(pool({ attacker: gunner('Assault rifle', { tags: 'dual_natured' }), light: 'dark', distance: 30 })).toBe(10);
});

test.each([
  [{ on_the_run: true }, 9],
  [{ engaged: true }, 8],
  [{ tags: 'round_a_corner' }, 8],
  [{ tags: 'firing_blind' }, 5],
])('situational modifiers: %j leaves %i of 11 dice', (state, left) => {
  expect(pool({ attacker: gunner('Assault rifle', state) })).toBe(left);
});

test('blind fire does not add to total darkness', () => {
  expect(pool({ attacker: gunner('Assault rifle', { tags: 'firing_blind' }), light: 'dark' })).toBe(5);
});

test.each([
  ['burst', 3],
  ['full_auto', 6],
  ['semi_auto_burst', 3],
  ['long_burst', 6],
  ['long_full_auto', 10],
])('%s fires %i rounds, and each after the first is recoil and a Dodge die', (action, rounds) => {
  const shot = attack({ action, defender: native({ strength: 9 }) });
  expect([shot.roll('attack').dice, shot.roll('defense').dice]).toEqual([11 - (rounds - 2), 10 - (rounds - 1)]);
});

test('spare Strength, a gas vent and a tripod compensate, and a heavy MG doubles the rest', () => {
  const weapon = { like: 'Heavy MG', accessories: ['gas_vent 2', 'tripod'] };
  const attacker = native({ strength: 10 }, { skills: { heavy_weapons: 4 }, weapons: [weapon] });
  expect(pool({ attacker, action: 'long_full_auto' })).toBe(14 - 2 * (9 - 2 - 2 - 3));
});

test('recoil adds up over complex actions, and a spare simple action ends it', () => {
  const pools = (action) =>
    dice(fight({ a: gunner('Assault rifle', { tactics: [action] }) }, { b: native() }, {}, { max_turns: 2 }), 'attack');
  expect([pools('semi_auto_burst'), pools('burst')]).toEqual([
    [10, 7],
    [10, 10],
  ]);
});

test("Strength below a weapon's minimum is an error in an SRS build", () => {
  expect(refused(gunner('SMG', {}, { strength: 3 }))).toMatch(/^test.yaml:\d+:\d+: .*SMG.*Strength is below/);
});

test('a converted build loses a die for each missing point instead', () => {
  const attacker = { attributes: { agility: 5, strength: 2 }, skills: { automatics: 6 }, weapons: ['AK-97'] };
  expect(pool({ attacker })).toBe(9);
});

test('aiming adds up to 4 dice and 4 precision', () => {
  const a = gunner('Assault rifle', { tactics: ['take_aim', 'aim_for_accuracy', 'single_shot'] });
  const played = fight({ a }, { b: native() }, { attack: 15 }, { max_turns: 5 });
  expect(played.roll('attack')).toMatchObject({ dice: 15, hits: 9 });
});

test('a sniper rifle has precision 2 unless it is set up, and a bow has no limit', () => {
  const hits = (weapon, action = 'single_shot') =>
    attack({ attacker: gunner(weapon), action }, { attack: 10 }).roll('attack').hits;
  expect([
    hits('Sniper rifle'),
    hits({ like: 'Sniper rifle', set_up: true }),
    hits('Composite bow', 'fire_bow'),
  ]).toEqual([2, 8, 10]);
});

test('one net hit gives a grenade its full damage, less 1 a metre for others, after a thrown one has struck', () => {
  const a = gunner('Grenade', { tactics: [{ do: 'grenade', target: 'b' }] });
  const { metrics } = fight({ a }, { b: native(), c: native() }, { attack: 5 }, { distance: 10 });
  expect(['a', 'b', 'c'].map((who) => metrics[`damage_taken.${who}`])).toEqual([0, 5 + 10, 7]);
});

test.each([
  [true, 5],
  [false, 0],
])('a dodged grenade does half indoors and nothing outside: %s', (indoors, damage) => {
  const shot = attack(
    { attacker: gunner('Grenade launcher'), action: 'grenade', distance: 20, indoors },
    { attack: 1, defense: 1 },
  );
  expect(shot.metrics).toMatchObject({ damage, hit: 0 });
});

test('a launcher takes a simple action to reload, and a rocket a complex one to fire', () => {
  const actions = (weapon) => {
    const a = gunner(weapon, { tactics: ['grenade', 'chamber', 'take_aim'] });
    return fight({ a }, { b: native() }, {}, { distance: 30 }).actions('a');
  };
  expect([actions('Grenade launcher'), actions('Rocket launcher')]).toEqual([['grenade', 'chamber'], ['grenade']]);
});

test('a smartlink lowers the wind by a step only while it works', () => {
  const windy = (wifi) =>
    pool({ attacker: gunner('Ares Alpha', { augmentations: 'implanted_smartlink', wifi }), wind: 'moderate' });
  expect([windy(true), windy(false)]).toEqual([11 + 2 - 1, 11 - 3]);
});
