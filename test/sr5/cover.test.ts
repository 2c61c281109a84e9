import { expect, test } from 'vitest';
import { attack, dice, fight, gunner, melee } from './table.js';

test('partial cover adds 2 dice and good cover 4, but not in melee', () => {
  expect(['partial', 'good'].map((cover) => attack({ cover }).roll('defense').dice)).toEqual([8, 10]);
  expect(melee({ cover: 'good' }).roll('defense').dice).toBe(6);
});

test('in a fight cover must be taken, and is lost on moving', () => {
  const b = {
    tactics: [
      { do: 'take_cover', when: 'scene.turn == 1' },
      { do: 'walk', when: 'scene.turn == 2' },
    ],
  };
  const a = gunner({}, { edge: 4, tactics: ['single_shot'] });
  expect(dice(fight({ a }, { b }, {}, { cover: 'good', distance: 20, max_turns: 3 }), 'defense')).toEqual([6, 10, 6]);
});

test.each([
  [5, 4],
  [6, 6],
  [19, 6],
  [20, 10],
])('a prone target at %i m has %i defense dice', (distance, pool) => {
  expect(attack({ defender: { prone: true }, distance }).roll('defense').dice).toBe(pool);
});
