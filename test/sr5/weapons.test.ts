import { expect, test } from 'vitest';
import { refusal } from '../support/play.js';
import { attack, BLADE, fight, gunner, melee, RIFLE } from './table.js';

test('changing weapons takes a simple action', () => {
  const tactics = [
    { do: 'single_shot', weapon: 'Rifle', when: 'scene.turn == 1' },
    'melee',
    { do: 'ready_weapon', weapon: 'Blade' },
  ];
  const a = gunner({}, { weapons: [RIFLE, BLADE], tactics });
  expect(fight({ a }, { b: {} }, {}, { max_turns: 2 }).actions('a')).toEqual(['single_shot', 'ready_weapon', 'melee']);
});

test('the first weapon listed is the one that a defender holds', () => {
  const defense = (weapons) => melee({ defender: { weapons } }).roll('defense').dice;
  expect([defense(['Sword', RIFLE]), defense([RIFLE, 'Sword'])]).toEqual([7, 6]);
});

test.each([
  [3, false, 1],
  [2, false, 0],
  [2, true, 1],
])('a quick draw on %i hits, with a holster %s, fires %i shots', (hits, quick_draw_holster, shots) => {
  const attacker = gunner({ quick_draw_holster }, { holstered: true, reaction: 5 });
  const drawn = attack({ attacker, action: 'quick_draw' }, { quick_draw: hits });
  expect(drawn.roll('quick_draw')).toMatchObject({ dice: 14, limit: 5 });
  expect(drawn.rolls('attack')).toHaveLength(shots);
});

test('a melee weapon written out takes its skill from its class, and the Physical limit if it has no Accuracy', () => {
  const attacker = {
    strength: 5,
    skills: { clubs: 4 },
    weapons: [{ name: 'Pipe', class: 'club', damage: '(STR+2)P' }],
  };
  const blow = melee({ attacker }, { attack: 1 });
  expect(blow.roll('attack')).toMatchObject({ dice: 7, limit: 6 });
  expect(blow.metrics.physical).toBe(8);
});

test.each([
  [{ class: 'smg', damage: '7P' }, 'a firearm needs "modes"'],
  [{ class: 'smg', modes: 'SA' }, 'needs a "damage"'],
  [{ class: 'grenade_launcher' }, 'needs a "damage"'],
  [{ damage: '7P' }, 'needs a "class"'],
  [{ class: 'blade', damage: '7P', ammunition: 'APDS' }, 'a melee weapon takes no'],
  [{ class: 'smg', damage: '7P', modes: 'SA', ammunition: 'tracer' }, 'tracers work only in an FA weapon'],
])('the weapon %o is refused', (weapon, message) => {
  const sides = { a: [{ name: 'a', weapons: [{ name: 'Odd', ...weapon }] }], b: ['thug'] };
  expect(refusal({ encounters: { brawl: { kind: 'fight', sides } } })).toContain(message);
});
