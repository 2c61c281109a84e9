import { expect, test } from 'vitest';
import { attack, dice, fight, gunner, native, read, refused, step } from './table.js';

test.each([
  ['bunker', 0],
  ['ballistic_glass', 6],
  ['concrete', 12],
  ['hardwood', 24],
])('13 damage on 6 hits, past the limit, removes from %s %i cubic decimetres', (defender, volume) => {
  const shot = attack({ defender }, { attack: 6 });
  expect([shot.metrics.damage, shot.roll('soak')?.dice ?? 0]).toEqual([volume, 0]);
});

test('each further kilogram of C4 adds 1 damage and a die, with no limit', () => {
  const attacker = native({}, { skills: { demolitions: 4 }, weapons: [{ like: 'C4', kilograms: 3 }] });
  const blast = attack({ attacker, defender: 'concrete', action: 'demolish' }, { demolitions: 6 });
  expect([blast.roll('demolitions').dice, blast.values('damage.value'), blast.metrics.damage]).toEqual([9, [18], 24]);
});

test('a crash breaks what Body matches, and the structure rating comes back', () => {
  const crash = (attacker) => {
    const played = attack({ attacker: { ...attacker, name: 'a' }, defender: 'brick', action: 'crash' });
    return [played.metrics.drop, played.state('a', 'physical'), played.state('a', 'stun')];
  };
  expect([
    crash(native({ body: 5 })),
    crash(native({ body: 4 })),
    crash({ like: 'Mirage' }),
    crash({ like: 'Americar' }),
  ]).toEqual([
    [1, 0, 5],
    [0, 0, 5],
    [0, 5, 0],
    [1, 0, 0],
  ]);
});

test.each([
  ['civilian', 4],
  ['security', 6],
  ['military', 8],
])('a %s vehicle of Body 2 soaks with %i dice', (armor_class, soak) => {
  expect(attack({ defender: { like: 'Doberman', armor_class } }, { attack: 1 }).roll('soak')).toMatchObject({
    dice: soak,
    hits: 0,
  });
});

test.each([
  [1, 0],
  [2, 9],
])('a van of Body 8 takes only damage above 8, on 10 boxes: %i hits', (hits, damage) => {
  expect(attack({ defender: 'Bulldog' }, { attack: hits }).metrics).toMatchObject({ damage, drop: 0 });
});

test('an aircraft cannot have military armor', () => {
  expect(refused({ like: 'Helicopter', armor_class: 'military' })).toContain('T-bird');
});

test('a vehicle reaches top speed in 3 rounds', () => {
  const played = fight({ a: { like: 'Mirage', tactics: ['accelerate'] } }, { b: native() }, {}, { max_turns: 4 });
  expect(played.history('a', 'speed.gained')).toEqual([100, 200, 300]);
});

const drone = {
  like: 'Doberman',
  name: 'drone',
  control: 'remote',
  weapons: ['Assault rifle'],
  tactics: ['single_shot'],
};
const rigger = (level, count = 1) =>
  gunner('SMG', {
    skills: { driving: 4 },
    augmentations: { rigging_booster: level },
    companions: [{ ...drone, count }],
    tactics: ['take_aim'],
  });

test('each level of rigging booster gives a drone a die of initiative, 2 dice and 1 precision, for a simple action a pass', () => {
  const played = fight({ a: rigger(2) }, { b: native({ body: 9 }) }, { attack: 9, soak: 20 });
  expect([dice(played, 'initiative', 'drone'), dice(played, 'initiative', 'a')]).toEqual([[3], [1]]);
  expect([played.roll('attack').dice, played.roll('attack').hits, played.actions('a')]).toEqual([13, 7, ['take_aim']]);
});

test("a drone dodges with its operator's wounds", () => {
  const dodge = (physical) => {
    const enemy = gunner('SMG', { tactics: [{ do: 'single_shot', target: 'drone' }] });
    return dice(fight({ a: { ...rigger(1), physical } }, { b: enemy }), 'defense', 'drone')[0];
  };
  // 3 boxes are a medium wound, which costs 3 dice.
  expect(dodge(0) - dodge(3)).toBe(3);
});

test('each level allows one drone, and the levels cost 1.2, 2.4 and 4 Essence', () => {
  expect(refused(rigger(1, 2))).toContain('one drone for each level');
  expect([1, 2, 3].flatMap((level) => read(rigger(level), ['round(10 * essence_lost)']))).toEqual([12, 24, 40]);
});

test("a chase is opposed Driving under each vehicle's precision, and a failed stunt is a crash", () => {
  const driver = (handling) => native({}, { skills: { driving: 5 }, handling });
  expect(step({ action: 'chase' }, driver(5), driver(3), { test: 6, opposition: 6 }).metrics.net_hits).toBe(2);
  expect(step({ action: 'stunt', threshold: 4 }, driver(3), native(), { test: 6 }).state('we', 'crashed')).toBe(1);
});
