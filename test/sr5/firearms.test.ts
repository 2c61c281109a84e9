import { expect, test } from 'vitest';
import { attack, dice, fight, gunner } from './table.js';

const shooting = (a, more = {}) => fight({ a }, { b: {} }, {}, { max_turns: 2, ...more });

test.each([
  ['single_shot', 1, 1],
  ['semi_auto_burst', 3, 0],
  ['burst', 3, 1],
  ['long_burst', 6, 0],
  ['full_auto', 6, 1],
  ['long_full_auto', 10, 0],
])('%s fires %i rounds, costs the defender one die fewer, and adds no damage', (action, rounds, left) => {
  const metrics = { left: 'attacker.simple_actions' };
  const shot = attack(
    { attacker: gunner({ ammo: 30 }, { strength: 27 }), defender: { reaction: 9 }, action, metrics },
    { attack: 1 },
  );
  expect(shot.state('Rifle', 'weapon.fired')).toBe(rounds);
  expect(shot.roll('defense').dice).toBe(13 - rounds);
  expect(shot.metrics).toMatchObject({ damage: 9, left });
});

test('a burst that is short of rounds counts those it has', () => {
  expect(attack({ attacker: gunner({ ammo: 4 }), action: 'full_auto' }).roll('defense').dice).toBe(3);
});

test('with compensation 5, two 10-round attacks take -5 and -15, and six rounds with an aim between take -1', () => {
  const a = (tactics) => gunner({ recoil_compensation: 2 }, { strength: 4, agility: 11, tactics });
  expect(dice(shooting(a(['long_full_auto'])), 'attack')).toEqual([15, 5]);
  expect(dice(shooting(a(['full_auto', 'take_aim'])), 'attack')).toEqual([19, 19 + 1]);
});

test('an SS weapon builds no recoil, and an SA one does', () => {
  const pools = (modes) => dice(shooting(gunner({ modes }, { tactics: ['single_shot'] }), { max_turns: 4 }), 'attack');
  expect([pools('SS'), pools('SA')]).toEqual([
    [12, 12, 12, 12],
    [12, 12, 11, 10],
  ]);
});

test('a gas vent and a pad add up, and a bipod and a gyro mount do not', () => {
  const attacker = gunner({ accessories: ['gas_vent 1', 'shock_pad', 'bipod', 'gyro_mount'] }, { strength: 0 });
  expect(attack({ attacker, action: 'long_full_auto' }).roll('attack').dice).toBe(12 - 1);
});

test.each([
  ['a die each, up to half Willpower', ['take_aim'], {}, {}, 14, 6],
  ['or Accuracy', ['aim_for_accuracy'], {}, {}, 12, 8],
  ['both with a smartlink', ['take_aim'], { smartgun: true }, { gear: 'smartlink' }, 15, 8],
  [
    'nothing after any other action',
    [
      { do: 'take_aim', when: 'scene.turn == 1' },
      { do: 'drop_prone', when: 'scene.turn == 2' },
    ],
    {},
    {},
    12,
    6,
  ],
])('aiming gives %s', (_, first, weapon, more, pool, limit) => {
  const tactics = [{ do: 'single_shot', when: 'scene.turn == 3' }, ...first];
  expect(shooting(gunner(weapon, { ...more, tactics }), { max_turns: 3 }).roll('attack')).toMatchObject({
    dice: pool,
    limit,
  });
});

test('with magnification, the first aim brings the target a band closer and adds nothing', () => {
  const attacker = gunner({}, { gear: 'vision_magnification', aims: 1 });
  expect(attack({ attacker, distance: 200 }).roll('attack').dice).toBe(12 - 1);
});

test.each([
  [{ accessories: 'smartgun' }, {}, 12, 6],
  [{ accessories: 'smartgun' }, { gear: 'smartlink' }, 13, 8],
  [{ accessories: ['smartgun', 'laser_sight'] }, { augmentations: 'implanted_smartlink' }, 14, 8],
  [{ accessories: 'smartgun', wireless: false }, { gear: 'smartlink' }, 12, 8],
  [{ accessories: 'laser_sight' }, {}, 13, 7],
  ['Ares Predator V', {}, 12, 5],
])('sights do not stack, and a smartgun needs a smartlink: %o with %o', (weapon, more, pool, limit) => {
  expect(attack({ attacker: gunner(weapon, more) }).roll('attack')).toMatchObject({ dice: pool, limit });
});

test('melee costs a shooter 3 dice and its target 3, and a corner costs 3', () => {
  expect(attack({ attacker: gunner({}, { engaged: true }) }).roll('attack').dice).toBe(9);
  expect(attack({ defender: { engaged: true } }).roll('defense').dice).toBe(3);
  expect(attack({ attacker: gunner({}, { tags: 'round_a_corner' }) }).roll('attack').dice).toBe(9);
});
