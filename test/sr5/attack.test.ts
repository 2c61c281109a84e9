import { expect, test } from 'vitest';
import { attack, dice, fencer, fight, gunner, melee } from './table.js';

test('skill and Agility under Accuracy, against Reaction and Intuition with no limit', () => {
  const shot = attack({ defender: { reaction: 5, intuition: 4 } }, { attack: 8, defense: 7 });
  expect(shot.roll('attack')).toMatchObject({ dice: 12, hits: 6 });
  expect(shot.roll('defense')).toMatchObject({ dice: 9, hits: 7 });
  expect(shot.metrics.hit).toBe(0);
});

test.each([
  ['a blade', {}, 0],
  ['shock gloves', 'Shock gloves', 8],
])('a tie is a graze, which matters only to a contact attack: %s', (_, weapon, damage) => {
  expect(melee({ attacker: fencer(weapon) }, { attack: 2, defense: 2 }).metrics.damage).toBe(damage);
});

test('a taser needs net hits like any gun', () => {
  expect(attack({ attacker: gunner('Yamaha Pulsar') }, { attack: 2, defense: 2 }).metrics.hit).toBe(0);
});

test('the off hand costs 2 dice', () => {
  expect(attack({ attacker: gunner({ off_hand: true }) }).roll('attack').dice).toBe(10);
});

test("each earlier defense costs a die until the defender's next phase", () => {
  const a = gunner({}, { count: 3, edge: 4, tactics: ['single_shot', 'take_aim'] });
  expect(dice(fight({ a }, { b: {} }, {}, { max_turns: 2 }), 'defense')).toEqual([6, 5, 4, 6, 5, 4]);
});
