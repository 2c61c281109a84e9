import { expect, test } from 'vitest';
import { attack, caster, dice, fight, gunner } from './table.js';

const cast = (spell, script = {}, more = {}) => attack({ attacker: caster(spell), action: 'cast', ...more }, script);
const mage = (spell, more = {}) => caster(spell, { edge: 4, tactics: ['cast'], ...more });

test('the published Manabolt: 4 hits against 1 deal 3 Physical, and 2 hits leave 1 Stun of drain', () => {
  const spell = cast('Manabolt', { casting: 4, spell_defense: 1, drain: 2 }, { defender: { armor: 12 } });
  expect(spell.roll('casting')).toMatchObject({ dice: 12, limit: 6 });
  expect([spell.metrics.physical, spell.rolls('soak'), spell.state('a', 'stun')]).toEqual([3, [], 1]);
});

test('a direct spell is opposed by Willpower or Body alone, unhindered by wounds, and an object by its resistance', () => {
  const opposed = (spell, defender) => cast(spell, {}, { defender }).roll('spell_defense').dice;
  const defender = { willpower: 5, body: 7, stun: 6 };
  expect([
    opposed('Stunbolt', defender),
    opposed('Powerbolt', defender),
    opposed('Powerbolt', { like: 'Doberman' }),
  ]).toEqual([5, 7, 15]);
  expect(() => opposed('Manabolt', { like: 'Doberman' })).toThrow('cannot take the action "cast"');
});

test('an indirect spell is dodged like a shot, and deals Force and net hits at AP of minus Force', () => {
  const spell = cast(
    'Lightning Bolt',
    { casting: 3, defense: 1 },
    { defender: { armor: 12, on_the_run: true }, cover: 'partial' },
  );
  expect([spell.roll('defense').dice, spell.values('damage.value'), spell.values('damage.armor')]).toEqual([
    10,
    [8],
    [6],
  ]);
});

test('light hinders casting, and range does not', () => {
  expect(cast('Manabolt', {}, { light: 'dim', distance: 900 }).roll('casting').dice).toBe(9);
});

test('an indirect area spell adds hits above 3, or scatters 2d6 less hits and deals Force', () => {
  const ball = (script) => cast('Blast', { direction: 6, ...script }, { distance: 20 });
  expect([ball({ casting: 5 }).metrics.damage, ball({ casting: 5 }).rolls('defense')]).toEqual([8, []]);
  expect(ball({ casting: 2, scatter: 8 }).roll('scatter').dice).toBe(2);
  expect([ball({ casting: 2, scatter: 8 }).metrics.damage, ball({ casting: 2, scatter: 9 }).metrics.damage]).toEqual([
    6, 0,
  ]);
});

test('an area spell covers Force metres, and hits allies too', () => {
  const played = fight(
    { a: mage('Manaball'), c: { advanced: 15 } },
    { b: {}, d: { advanced: -7 } },
    { casting: 2, drain: 6 },
    { distance: 20 },
  );
  expect(['a', 'b', 'c', 'd'].map((who) => played.state(who, 'physical'))).toEqual([0, 2, 2, 0]);
});

test('a touch spell needs a touch-only attack, which wins ties, ignores cover and can be dodged', () => {
  const set = { defender: { skills: { gymnastics: 2 } }, reactions: ['dodge'], cover: 'good' };
  const touch = (defense) => cast('Death Touch', { casting: 5, attack: 2, defense }, set);
  expect(touch(2).roll('attack')).toMatchObject({ dice: 2 + 2, limit: 4 });
  expect([
    touch(2).roll('defense').dice,
    touch(2).metrics.damage,
    touch(3).metrics.damage,
    touch(3).metrics.drain,
  ]).toEqual([8, 5, 0, 2]);
});

test('drain is at least 2, and Physical only when hits after the limit exceed Magic', () => {
  const drain = (force, casting) =>
    ['stun', 'physical'].map((track) => cast({ like: 'Manabolt', force }, { casting }).state('a', track));
  expect([drain(3, 9), drain(12, 6), drain(7, 7)]).toEqual([
    [2, 0],
    [9, 0],
    [0, 4],
  ]);
});

test('Force is at most twice Magic, and `overcast` casts at Magic + 3', () => {
  expect(() => cast({ like: 'Manabolt', force: 13 })).toThrow('at most twice Magic');
  const spell = cast('Clout', { casting: 1 }, { action: 'overcast' });
  expect([spell.roll('casting').limit, spell.metrics.damage, spell.metrics.drain]).toEqual([9, 10, 6]);
});

test('a hermetic resists drain with Logic and a shaman with Charisma, and haste adds 3', () => {
  const pool = (more) =>
    cast('Manabolt', {}, { attacker: caster('Manabolt', { logic: 5, charisma: 7, stun: 3, ...more }) }).roll('drain')
      .dice;
  expect([pool({}), pool({ tags: 'shaman' })]).toEqual([8, 10]);
  expect(cast('Manabolt', {}, { action: 'reckless_cast' }).metrics.drain).toBe(6);
});

const warden = (more = {}) => ({ magic: 2, skills: { counterspelling: 4 }, tactics: ['counterspell'], ...more });

test('counterspelling adds its dice for up to Magic people, once a turn', () => {
  const played = fight(
    { a: mage('Stunball', { count: 2 }) },
    { b: { count: 2 }, c: warden() },
    { drain: 6 },
    { distance: 20, max_turns: 2 },
  );
  expect(dice(played, 'spell_defense')).toEqual([7, 7, 3, 3, 3, 3, 7, 7, 3, 3, 3, 3]);
});

test('it helps against an indirect bolt, costs 5 initiative with no free action, and is not wasted on a blast', () => {
  const played = fight({ a: mage('Clout') }, { b: warden({ free_actions: 0 }) });
  expect([dice(played, 'defense'), played.phases()[1]]).toEqual([[10], ['b', 2]]);
  expect(fight({ a: mage('Blast') }, { b: warden() }, {}, { distance: 20 }).actions('b')).toEqual([]);
});

test('a sustained spell gives its hits, and costs 2 dice on all but damage resistance', () => {
  const shot = (like, more = {}) =>
    attack({ defender: caster({ like, precast: true }, more) }, { casting: 4, drain: 6, attack: 1 });
  expect([shot('Armor').roll('defense').dice, shot('Armor').roll('soak').dice]).toEqual([4, 3 + 4 - 1]);
  expect(shot('Combat Sense', { gear: 'sustaining_focus' }).roll('defense').dice).toBe(10);
});

test('Increase Reflexes adds a point for each hit and a die for every two, at once', () => {
  const a = caster('Increase Reflexes', { tactics: ['sustain'] });
  const played = fight({ a }, { b: gunner() }, { casting: 5, drain: 6, extra_initiative: 7 }, { max_turns: 2 });
  expect([dice(played, 'extra_initiative'), dice(played, 'initiative', 'a')]).toEqual([[2], [1, 3]]);
  expect(played.phases()).toContainEqual(['a', 7 + 5 + 7 - 10]);
});
