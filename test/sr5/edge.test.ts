import { expect, test } from 'vitest';
import { means, play } from '../support/play.js';
import { attack, fight, gunner } from './table.js';

const take = (more, script) => play({ kind: 'test', pool: 8, limit: 3, edge_dice: 4, ...more }, script);

test('Push the Limit adds Edge in dice and drops the limit, even from an empty pool', async () => {
  expect(take({ edge: 'push_the_limit' }, { test: 7 }).roll('test')).toMatchObject({ dice: 12, hits: 7 });
  expect((await means({ kind: 'test', pool: -1, edge: 'push_the_limit', edge_dice: 6 })).hits).toBeCloseTo(5 * 0.4, 9);
});

test('pushing after the roll explodes only the added dice', async () => {
  const { hits } = await means({ kind: 'test', pool: 9, limit: 1, edge: 'push_after_rolling', edge_dice: 5 });
  expect(hits).toBeCloseTo(9 / 3 + 5 * 0.4, 9);
});

test('Second Chance keeps the limit and the glitch', () => {
  const { metrics } = take({ edge: 'second_chance' }, { test: { hits: 1, glitch: true }, reroll: 5 });
  expect(metrics).toMatchObject({ hits: 3, glitch: 1 });
});

test('Second Chance gives more hits than Push the Limit while Edge is under 7/18 of the pool', async () => {
  const hits = async (edge, edge_dice) => (await means({ kind: 'test', pool: 18, edge, edge_dice })).hits;
  expect(await hits('push_the_limit', 7)).toBeCloseTo(await hits('second_chance', 7), 8);
  expect(await hits('push_the_limit', 6)).toBeLessThan(await hits('second_chance', 6));
});

test('Close Call cancels a glitch, and makes a critical one ordinary', () => {
  const call = (hits) => take({ edge: 'close_call' }, { test: { hits, glitch: true } }).metrics;
  expect(call(1)).toMatchObject({ glitch: 0 });
  expect(call(0)).toMatchObject({ glitch: 1, critical_glitch: 0 });
});

test('a roll takes one point, and the points run out', () => {
  const tactics = [
    { do: 'push_the_limit', when: 'roll.attack' },
    { do: 'second_chance', when: 'roll.attack' },
    'single_shot',
  ];
  const played = fight({ a: gunner({ modes: 'SS' }, { edge: 2, tactics }) }, { b: {} }, {}, { max_turns: 3 });
  expect(played.actions('a').filter((action) => action !== 'single_shot')).toEqual([
    'push_the_limit',
    'push_the_limit',
  ]);
});

test('Seize the Initiative goes first in each pass, and adds none', () => {
  const played = fight(
    { a: { initiative_bonus: 20 } },
    { b: { initiative_bonus: 5, tactics: ['seize_the_initiative'] } },
  );
  expect(played.phases().map(([who]) => who)).toEqual(['b', 'a', 'b', 'a', 'a']);
});

test('Blitz rolls five initiative dice', () => {
  const played = fight({ a: { edge: 1, tactics: ['blitz'] } }, { b: {} }, {}, { max_turns: 2 });
  expect(played.rolls('initiative', 'a').map(({ dice }) => dice)).toEqual([5, 1]);
});

test.each([
  [3, 1],
  [2, 0],
])("Dead Man's Trigger on %i hits fires %i last attacks", (hits, attacks) => {
  const b = gunner({}, { tactics: ['dead_mans_trigger'] });
  const played = fight(
    { a: gunner({}, { edge: 4, tactics: ['single_shot'] }) },
    { b },
    { attack: 2, dead_mans_trigger: hits },
  );
  expect(played.rolls('attack', 'b')).toHaveLength(attacks);
});

test('Smackdown burns a point for 4 net hits, whatever the limit', () => {
  const shot = attack({ edge: 'smackdown', metrics: { left: 'attacker.edge' } }, { defense: 5 });
  expect(shot.metrics).toMatchObject({ damage: 12, left: 2 });
  expect(take({ edge: 'smackdown', threshold: 6 }, {}).metrics).toMatchObject({ success: 1, net_hits: 4 });
});

test('Not Dead Yet burns a point to survive, even with none left', () => {
  const a = gunner({ damage: '30P' }, { tactics: ['single_shot'] });
  const played = fight({ a }, { b: { edge_spent: 3, tactics: ['not_dead_yet'] } }, { attack: 1 });
  expect(played.metrics).toMatchObject({ 'down.b': 1, 'dead.b': 0 });
});
