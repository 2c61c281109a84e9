import { expect, test } from 'vitest';
import { attack, cast, chain, dice, fencer, fight, melee, native, read, refused, sorcerer, step } from './table.js';

test('a direct spell is limited by Force, resisted by twice Willpower, and neither dodged nor soaked', () => {
  const spell = cast(
    { like: 'Powerbolt', force: 4 },
    { defender: native({ willpower: 5 }, { armor: 8 }) },
    { casting: 6, spell_defense: 1 },
  );
  expect([spell.roll('spell_defense').dice, spell.rolls('defense'), spell.rolls('soak'), spell.metrics.damage]).toEqual(
    [10, [], [], 3],
  );
});

test('each further target costs a die', () => {
  const a = sorcerer({ like: 'Stunbolt', targets: 4 }, { tactics: ['cast'] });
  const played = fight({ a }, { b: native({}, { count: 5 }) }, { casting: 2, drain: 9 });
  expect([dice(played, 'casting'), played.rolls('spell_defense').length]).toEqual([[9], 4]);
});

test('an elemental spell covers Force metres with no fall-off, and does half to whoever dodges', () => {
  const a = sorcerer('Flamethrower', { tactics: [{ do: 'cast', target: 'b' }] });
  const { metrics } = fight(
    { a },
    { b: native(), c: native(), d: native() },
    { casting: 2, defense: [1, 1, 2], drain: 9 },
    { distance: 20 },
  );
  expect(['b', 'c', 'd'].map((who) => metrics[`damage_taken.${who}`]).sort()).toEqual([3, 8, 8]);
});

test('a shaman resists drain with Charisma, and a hermetic with Intelligence', () => {
  const pool = (tags) =>
    cast('Manabolt', {
      attacker: sorcerer('Manabolt', { attributes: { magic: 6, charisma: 6, intelligence: 4 }, tags }),
    }).roll('drain').dice;
  expect([pool('shaman'), pool('awakened')]).toEqual([9, 7]);
});

test.each([
  [1, 4],
  [0, 6],
])('an astral parry takes its hits from a spell that is noticed: %i on Perception', (noticing, damage) => {
  const parried = { defender: sorcerer('Manabolt'), reactions: 'astral_parry' };
  expect(cast('Manabolt', parried, { casting: 8, noticing, astral_parry: 2 }).metrics.damage).toBe(damage);
});

test('control and illusion face twice Willpower, and a mind probe Defiance', () => {
  const defender = native({ willpower: 4, charisma: 2 });
  const faced = (spell, action, roll) => cast(spell, { defender, action }).roll(roll).dice;
  expect([
    faced('Control Actions', 'control', 'spell_defense'),
    faced('Phantasm', 'deceive', 'spell_defense'),
    faced('Mind Probe', 'probe_mind', 'defiance'),
  ]).toEqual([8, 8, 6]);
});

test('a controlled target does nothing', () => {
  const a = sorcerer('Control Actions', { initiative_bonus: 1, tactics: ['control'] });
  expect(
    fight({ a }, { b: fencer('Sword', { tactics: ['melee'] }) }, { casting: 1, drain: 9 }, { distance: 1 }).actions(
      'b',
    ),
  ).toEqual([]);
});

test('Invisibility adds its hits to Stealth, less the cost of sustaining it', () => {
  const played = chain(
    { spell: { action: 'sustain' }, hide: { action: 'sneak' } },
    sorcerer('Invisibility'),
    native(),
    { casting: 5, drain: 9 },
  );
  expect(played.roll('test').dice).toBe(3 + 5 - 2);
});

test('a detection spell reaches 100 m a point of Force, and no spell raises reflexes', () => {
  const reach = step(
    { action: 'probe_mind' },
    sorcerer('Mind Probe'),
    native(),
    {},
    { metrics: { reach: 'detection.reach' } },
  );
  expect(reach.metrics.reach).toBe(600);
  expect(refused(sorcerer('Increase Reflexes'))).toContain('raises reflexes');
});

test('astral projection reaches Magic metres, never through a mana wall, and fights with Charisma', () => {
  const project = (scene) => () => attack({ attacker: sorcerer('Manabolt'), action: 'project', ...scene });
  expect(project({ distance: 6 })).not.toThrow();
  expect(project({ distance: 7 })).toThrow('cannot take the action');
  expect(project({ distance: 1, mana_wall: 1 })).toThrow('cannot take the action');
  expect(melee({ attacker: fencer('Sword', { projecting: true }) }).roll('attack').dice).toBe(9);
});

test('a mana wall has its Force as structure', () => {
  expect(read({ like: 'mana_wall', force: 7 }, ['structure'])).toEqual([7]);
});

test('a ritual adds the dice of at least Force sorcerers', () => {
  const pool = (force) => step({ action: 'ritual', sorcerers: 4, force }, sorcerer('Heal')).roll('test').dice;
  expect([pool(4), pool(5)]).toEqual([48, 0]);
});

test.each([
  [0, 5],
  [2, 50],
])('finding a subject: a kilometre for each hit left, with %i Essence sacrificed', (sacrificed_essence, reach) => {
  const ritual = { action: 'find_subject', sorcerers: 3, sacrificed_essence };
  const played = step(ritual, sorcerer('Heal'), native(), { test: 9, opposition: 1, warding: 3 }, { mana_wall: 5 });
  expect([played.roll('warding').dice, played.state('we', 'ritual_result')]).toEqual([
    10 - 2 * sacrificed_essence,
    reach,
  ]);
});

test.each([
  [3, 0, 4],
  [3, 2, 144],
  [2, 0, 0],
])('a mind wipe by %i with %i Essence sacrificed takes %i hours', (sorcerers, sacrificed_essence, hours) => {
  const played = step({ action: 'mind_wipe', sorcerers, sacrificed_essence }, sorcerer('Heal'), native(), {
    test: 8,
    opposition: 1,
  });
  expect(played.state('we', 'ritual_result')).toBe(hours);
});

test('wounds take nothing from resisting a mind probe or a ritual', () => {
  const defender = native({}, { physical: 3 });
  const ritual = (action) => step({ action, sorcerers: 3 }, sorcerer('Heal'), defender).roll('opposition').dice;
  expect(cast('Mind Probe', { defender, action: 'probe_mind' }).roll('defiance').dice).toBe(6);
  expect([ritual('find_subject'), ritual('mind_wipe')]).toEqual([3, 3]);
});
