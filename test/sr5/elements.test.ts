import { expect, test } from 'vitest';
import { attack, caster, dice, fight, gunner, valueOf } from './table.js';

/** One shot in the first turn. */
const struck = (damage, b, script, max_turns) =>
  fight(
    { a: gunner({ damage, ap: 0, ammo: 1 }, { edge: 4, tactics: ['single_shot'] }) },
    { b: { body: 20, ...b } },
    { attack: 1, ...script },
    { max_turns },
  );

test.each([
  ['fire_resistance', '8P(fire)'],
  ['insulation', '8P(cold)'],
  ['nonconductivity', '8S(e)'],
  ['chemical_protection', '8P(acid)'],
])('%s adds to armor against %s only', (protection, damage) => {
  const defender = { armor: ['armor_vest', `${protection} 4`] };
  const soak = (code) => attack({ attacker: gunner({ damage: code }), defender }, { attack: 1 }).roll('soak').dice;
  expect([soak(damage), soak('8P')]).toEqual([15, 11]);
});

test('acid eats a point of armor, and again each later turn as its damage falls by 1', () => {
  const played = struck('3P(acid)', { armor: 3 }, {}, 5);
  expect([played.values('damage.value'), played.values('damage.armor')]).toEqual([
    [4, 2, 1],
    [3, 2, 1],
  ]);
});

test('acid can be washed off, and that of a spell does not linger', () => {
  expect(struck('3P(acid)', { tactics: ['wash_off'] }, {}, 3).values('damage.value')).toEqual([4]);
  const spell = attack({ attacker: caster('Acid Stream'), defender: { armor: 9 }, action: 'cast' }, { casting: 1 });
  expect([spell.state('b', 'armor_eaten'), spell.state('b', 'corroding')]).toEqual([1, 0]);
});

test.each([
  [0, 1],
  [1, 0],
  [{ hits: 1, glitch: true }, 1],
])('cold breaks armor on no hits or a glitch: %o', (brittle_armor, broken) => {
  const played = struck('3P(cold)', { armor: 9 }, { brittle_armor }, 1);
  expect([played.roll('brittle_armor').dice, played.state('b', 'armor_broken')]).toEqual([9, broken]);
});

test('a shock that does damage takes 5 initiative at once, and a die for the turn', () => {
  const b = gunner({}, { tactics: ['single_shot'] });
  const played = struck('1S(e)', b, { attack: [1, 0] }, 2);
  expect([played.phases()[1], dice(played, 'attack', 'b')]).toEqual([
    ['b', 2],
    [11, 12],
  ]);
  expect(struck('1S(e)', b, { soak: 2 }, 1).phases()[1]).toEqual(['b', 7]);
});

test('more shocks last longer without adding up, and never hinder a soak', () => {
  const a = gunner({ damage: '0S(e)', natural: true, ammo: 1 }, { count: 2, edge: 4, tactics: ['single_shot'] });
  const played = fight(
    { a },
    { b: { skills: { unarmed_combat: 9 }, tactics: ['melee'] } },
    { attack: [1, 1, 0] },
    { max_turns: 3 },
  );
  expect([played.phases()[2], dice(played, 'soak'), dice(played, 'attack', 'b')]).toEqual([
    ['b', 2],
    [3, 3],
    [11, 11, 12],
  ]);
});

test('a shock to someone with no initiative left comes off the next turn', () => {
  const a = gunner(
    { damage: '1S(e)', ammo: 1 },
    { initiative_bonus: 10, tactics: [{ do: 'single_shot', when: 'scene.passes == 1' }] },
  );
  const played = fight({ a }, { b: {} }, { attack: 1 }, { max_turns: 2 });
  expect(played.phases().flatMap(([who, score]) => (who === 'b' ? [score] : []))).toEqual([7, 2]);
});

test('electricity is Physical to machines: a drone takes half again as Matrix damage, and a vehicle nothing more', () => {
  const zap = (like) => attack({ attacker: gunner({ damage: '8S(e)' }), defender: { like } }, { attack: 1 });
  expect([zap('Doberman').metrics.physical, zap('Doberman').state('b', 'matrix_damage')]).toEqual([9, 4]);
  expect([
    zap('Americar').metrics.physical,
    zap('Americar').state('b', 'matrix_damage'),
    zap('Americar').state('b', 'shocked'),
  ]).toEqual([9, 0, 0]);
});

test("armor and fire resistance, less the fire's AP, need the attack's net hits not to catch", () => {
  const b = { armor: ['armor_jacket', 'helmet', 'fire_resistance 2'] };
  const lit = (catch_fire) => struck('1P(fire)', b, { attack: 2, catch_fire }, 1);
  expect([lit(1).roll('catch_fire').dice, lit(1).history('b', 'burning')[0], lit(2).history('b', 'burning')]).toEqual([
    8,
    3,
    [],
  ]);
  const spell = attack(
    { attacker: caster({ like: 'Flamethrower', force: 4 }), defender: b, action: 'cast' },
    { casting: 1 },
  );
  expect(spell.roll('catch_fire').dice).toBe(10);
});

test('a fire deals 3 at the end of the turn and 1 more each turn, until Agility and Intuition put it out', () => {
  expect(struck('1P(fire)', {}, {}, 3).values('damage.value')).toEqual([2, 3, 4, 5]);
  const doused = struck('1P(fire)', { tactics: ['douse'] }, { douse: 2 }, 3);
  expect([doused.roll('douse').dice, doused.values('damage.value')]).toEqual([6, [2, 1]]);
});

test('a fall of more than 3 m deals its metres at AP -4', () => {
  const fall = (height) => attack({ action: 'fall', height, defender: { armor: 6 } });
  expect([fall(3).metrics.damage, fall(4).metrics.damage, fall(4).roll('soak').dice]).toEqual([0, 4, 5]);
});

test('a body falls 50 m in the first turn, 150 m in the second and 200 m after', () => {
  expect([50, 51, 200, 201, 400, 401].map((height) => valueOf('fall.turns', {}, 'sr5', { height }))).toEqual([
    1, 2, 2, 3, 3, 4,
  ]);
});
