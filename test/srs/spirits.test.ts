import { expect, test } from 'vitest';
import { attack, chain, dice, fencer, fight, gunner, melee, native, read } from './table.js';

const spirit = (type, force = 4, more = {}) => ({ like: `${type}_spirit`, force, ...more });
const power = (type, action, script = {}, defender: unknown = native({}, { name: 'b' })) =>
  attack({ attacker: { ...spirit(type), name: 'a' }, defender, action, distance: 1 }, script);

test('every attribute is Force and one is 2 more, on one track of 10', () => {
  const names = [
    'body',
    'quickness',
    'strength',
    'intelligence',
    'close_combat',
    'boxes_left',
    'initiative.attribute',
    'initiative_dice',
  ];
  expect(read(spirit('air'), names)).toEqual([4, 6, 4, 4, 4, 10, 8, 1]);
});

test('a spirit dodges with twice its Force and soaks with three times', () => {
  const shot = attack({ defender: spirit('fire', 6) }, { attack: 1 });
  expect([shot.roll('defense').dice, shot.roll('soak').dice, shot.roll('soak').hits]).toEqual([12, 18, 0]);
});

test('damage of up to Force pings off, but not in melee, where Willpower sets it', () => {
  expect(attack({ defender: spirit('fire', 8) }, { attack: 1 }).metrics.damage).toBe(0);
  expect(melee({ defender: spirit('fire', 8) }, { attack: 1 }).metrics.damage).toBe(3 + 2 + 1);
});

test('Sorcery can take the place of Close Combat', () => {
  const attacker = native({ magic: 6 }, { skills: { sorcery: 6 } });
  expect(melee({ attacker, defender: spirit('air') }).roll('attack').dice).toBe(12);
});

test('summoning is Conjuring and Magic against Force', () => {
  const a = native(
    { magic: 5 },
    { skills: { conjuring: 4 }, companions: [spirit('air', 4, { dormant: true, tactics: [] })], tactics: ['summon'] },
  );
  const played = fight({ a }, { b: native() }, { summoning: 3, spirit_resistance: 1, drain: 9 });
  expect([dice(played, 'summoning'), played.state('air_spirit', 'services')]).toEqual([[9], 2]);
});

test('a toxic spirit gains Force from its domain, and a blood spirit from each 3 boxes dealt', () => {
  expect(read(spirit('earth', 4, { toxicity: 3 }), ['strength'])).toEqual([7]);
  const a = gunner('Assault rifle', { tactics: [{ do: 'single_shot', target: 'b' }] });
  const metrics = { power: { value: 'force', for: 'combatants' } };
  const played = fight(
    { a },
    { b: native(), c: spirit('fire', 4, { tags: 'blood_spirit' }) },
    { attack: 1 },
    { metrics },
  );
  expect(played.metrics['power.c']).toBe(6);
});

test('the elemental attack does Force and its hits', () => {
  expect(power('fire', 'elemental_attack', { attack: 2 }).values('damage.value')).toEqual([6]);
});

test('Engulf subdues, and does Force with each complex action', () => {
  const played = fight(
    { a: spirit('water', 4, { tactics: ['crush', 'engulf'] }) },
    { b: native() },
    { attack: 1 },
    { distance: 1, max_turns: 2 },
  );
  expect([played.state('b', 'subdued'), played.history('b', 'physical')]).toEqual([1, [4, 8]]);
});

test('Accident is twice Force against Dodge, and never works on a vehicle', () => {
  const played = power('place', 'accident', { power: 1 });
  expect([played.roll('power').dice, played.roll('defense').dice, played.state('b', 'accidents')]).toEqual([8, 4, 1]);
  expect(() => power('place', 'accident', {}, 'Americar')).toThrow('cannot take the action');
});

test('a spirit of a place never attacks', () => {
  expect(() => power('place', 'melee')).toThrow('cannot take the action');
});

test('Intimidation stops attacks on the spirit for a round a net hit', () => {
  const a = spirit('fire', 6, { tactics: [{ do: 'terrify', when: 'scene.turn == 1' }] });
  const played = fight(
    { a },
    { b: fencer('Sword', { tactics: ['melee'] }) },
    { power: 3, nerve: 1 },
    { distance: 1, max_turns: 3 },
  );
  expect([dice(played, 'nerve'), played.actions('b')]).toEqual([[6], ['melee']]);
});

test('Conceal sets the threshold for being found', () => {
  const found = (test) =>
    chain(
      { veil: { action: 'conceal' }, look: { action: 'watch', actor: 'they', opponent: 'we' } },
      spirit('water'),
      native(),
      { power: 3, test },
    );
  expect([found(2).metrics.success, found(3).metrics.success]).toEqual([0, 1]);
});

test('Movement multiplies the pace of allies', () => {
  const metrics = { pace: { value: 'movement.walk', for: 'combatants' } };
  const played = fight(
    { a: spirit('water', 4, { tactics: ['hasten'] }), b: native() },
    { c: native() },
    { power: 3 },
    { metrics },
  );
  expect([played.metrics['pace.b'], played.metrics['pace.c']]).toEqual([18, 6]);
});

test('Levitation lifts a metre a hit, and Digging goes through structure of up to Force', () => {
  expect(power('air', 'levitate', { power: 3 }).state('a', 'lifted')).toBe(3);
  const dig = (defender) => () => attack({ attacker: spirit('earth', 6), defender, action: 'dig' }).metrics.drop;
  expect(dig('concrete')()).toBe(1);
  expect(dig('ballistic_glass')).toThrow('cannot take the action');
});

test("Guard adds Force to an ally's Dodge for 5 initiative", () => {
  const a = gunner('SMG', { count: 2, initiative_bonus: 1, tactics: [{ do: 'single_shot', target: 'b' }] });
  expect(dice(fight({ a }, { b: native(), c: spirit('place', 4, { tactics: ['guard'] }) }), 'defense')).toEqual([8, 4]);
});

test.each([
  [0, 6 + 6],
  [9, 9 + 5],
])(
  'a projecting sorcerer with Close Combat %i rolls the better of that with Charisma and Sorcery',
  (close_combat, pool) => {
    const attacker = native({ magic: 6, charisma: 5 }, { skills: { sorcery: 6, close_combat }, projecting: true });
    expect(melee({ attacker, defender: spirit('air') }).roll('attack').dice).toBe(pool);
  },
);
