// A slip gets a message that leads to its fix.
import { expect, test } from 'vitest';
import { refusal } from '../support/play.js';

const shot = (weapon, more = {}) => ({
  encounters: {
    shot: { kind: 'attack', attacker: { weapons: [weapon] }, defender: 'ganger', action: 'single_shot', ...more },
  },
});
const pistol = { name: 'Pistol', class: 'light_pistol', damage: '7P', modes: 'SA' };

test.each([
  ['a singular key', shot({ ...pistol, modes: undefined, mode: 'SA' }), /mean "modes"/],
  ['half a name', shot({ ...pistol, class: 'pistol' }), /"light_pistol" or "machine_pistol" or "heavy_pistol"/],
  ['a general class', shot({ ...pistol, class: 'firearm' }), /names no skill/],
  ['a kind of action', shot(pistol, { action: 'shoot' }), /kind of action.*single_shot, burst/],
  ['another word', { characters: { razor: {} } }, /mean "builds"/],
  ['"vs"', { encounters: { one: { kind: 'test', pool: 6, vs: 4 } } }, /mean "against"/],
  ['a build from another file', shot(pistol, { defender: 'razor' }), /needs "include"/],
  [
    'a target out of range',
    shot(pistol, { distance: 51 }),
    /range\.in_reach is false\. Whether the target is in range/,
  ],
  ['Edge dice with no use', { encounters: { one: { kind: 'test', pool: 6, edge_dice: 4 } } }, /needs a use of Edge/],
  ['"none" for a pool', { rules: { 'escape.pool': 'none' } }, /escape\.pool is not a limit/],
])('%s', (_, scenario, hint) => expect(refusal(scenario)).toMatch(hint));
