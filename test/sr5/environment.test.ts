import { expect, test } from 'vitest';
import { attack, gunner, melee } from './table.js';

const lost = (scene, more = {}, weapon = {}) =>
  12 - attack({ attacker: gunner(weapon, more), ...scene }).roll('attack').dice;

test.each([
  [{ distance: 25 }, 0],
  [{ distance: 26 }, 1],
  [{ distance: 350 }, 3],
  [{ distance: 550 }, 6],
  [{ distance: 26, light: 'dim' }, 3],
  [{ distance: 26, wind: 'light' }, 3],
  [{ visibility: 'moderate', wind: 'moderate', light: 'dim' }, 6],
  [{ visibility: 'heavy', glare: 'blinding' }, 10],
  [{ light: 'dim', glare: 'moderate' }, 3],
])('only the worst column counts, and a tie is a row worse: %o costs %i', (scene, penalty) => {
  expect(lost(scene)).toBe(penalty);
});

test.each([
  ['low_light_vision', { light: 'dim' }, 0],
  ['low_light_vision', { light: 'dark' }, 6],
  ['thermographic_vision', { light: 'dark', visibility: 'moderate' }, 3],
  ['thermographic_vision', { thermal_smoke: 2 }, 3],
  ['ultrasound_sensor', { light: 'dark', visibility: 'moderate' }, 1],
  ['ultrasound_sensor', { light: 'dark', distance: 51 }, 6],
  ['flare_compensation', { glare: 'blinding' }, 1],
  ['sunglasses', { glare: 'blinding' }, 3],
  ['sunglasses', { light: 'partial' }, 3],
])('%s under %o costs %i', (gear, scene, penalty) => {
  expect(lost(scene, { gear })).toBe(penalty);
});

test('a smartlink improves wind by a row', () => {
  expect(lost({ wind: 'strong' }, { gear: 'smartlink' }, { smartgun: true, wireless: false })).toBe(3);
});

test('only light and visibility hinder melee', () => {
  expect(melee({ wind: 'strong', light: 'partial' }).roll('attack').dice).toBe(11);
});

test('nothing can be shot past extreme range', () => {
  expect(() => attack({ distance: 551 })).toThrow('cannot take the action "single_shot"');
});
