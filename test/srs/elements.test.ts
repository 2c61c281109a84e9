import { expect, test } from 'vitest';
import { attack, cast, dice, fight, gunner, native } from './table.js';

const once = (weapon, more = {}) =>
  gunner(weapon, { tactics: [{ do: 'single_shot', when: 'quarry == nobody' }], ...more }, { quickness: 6 });
const torch = { name: 'Torch', class: 'heavy_pistol', damage: '1P(fire)', modes: 'SA' };

test('electric damage is Stun', () => {
  expect(cast('Lightning Bolt', {}, { casting: 1 }).metrics).toMatchObject({ stun: 7, physical: 0 });
});

test('each electric box takes 5 initiative, and what a round cannot absorb is taken from the next', () => {
  const played = fight(
    { a: once('Yamaha Pulsar') },
    { b: native({ quickness: 5 }) },
    { attack: 1, soak: 5 },
    { max_turns: 3 },
  );
  expect(played.phases().filter(([who]) => who === 'b')).toEqual([
    ['b', 4],
    ['b', 7],
  ]);
});

test('a fire of 3 net hits runs 3, 6, 9, and then an assault rifle explodes for 7', () => {
  const b = gunner('Assault rifle');
  const played = fight({ a: once(torch) }, { b }, { attack: 3, soak: [4, 3, 3, 0] }, { max_turns: 3 });
  expect([played.history('b', 'fire.heat'), played.values('damage.value')]).toEqual([
    [3, 6, 9],
    [4, 3, 3, 7],
  ]);
  expect(played.metrics['damage_taken.b']).toBe(7);
});

test('a fire burns in the pass in which it caught', () => {
  const b = native({}, { initiative_bonus: 10 });
  const { events } = fight({ a: once(torch) }, { b }, { attack: 3, soak: 9 }, { max_turns: 2 });
  const order = events
    .filter(({ is, roll, who }) => who === 'b' && (is === 'phase' || roll === 'soak'))
    .map(({ is }) => is);
  expect(order).toEqual(['phase', 'roll', 'phase', 'phase', 'roll', 'phase']);
});

test('a complex action puts a fire out', () => {
  const played = fight(
    { a: once(torch) },
    { b: native({}, { tactics: ['douse'] }) },
    { attack: 3, soak: 9 },
    { max_turns: 3 },
  );
  expect(played.history('b', 'burning')).toEqual([3, 0]);
});

test('the worst toxic dose costs a die a net hit on actions', () => {
  const a = { ...once({ ...torch, damage: '1P(toxic)' }), count: 2 };
  const b = gunner('SMG', { tactics: ['single_shot'] });
  const played = fight({ a }, { b }, { attack: [3, 2, 0], soak: 9 });
  expect([dice(played, 'attack', 'b'), dice(played, 'defense', 'b')]).toEqual([[8], [8, 8]]);
});

test('washing ends it', () => {
  const shot = attack({ attacker: native({}, { name: 'a', irritated: 3 }), action: 'wash_off' });
  expect(shot.history('a', 'irritated')).toEqual([0]);
});
