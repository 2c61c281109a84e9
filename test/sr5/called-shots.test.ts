import { expect, test } from 'vitest';
import { play } from '../support/play.js';
import { attack, brawler, dice, fight, gunner, melee } from './table.js';

const calling = (shot, b, script) =>
  fight(
    { a: gunner({}, { edge: 4, tactics: [{ do: 'single_shot', with: shot, when: 'scene.turn == 1' }] }) },
    { b },
    script,
    { max_turns: 2 },
  );

test('a called shot costs 4 dice and the free action, and Vitals adds 2 damage', () => {
  const shot = attack({ with: 'vitals', metrics: { free: 'attacker.free_actions' } }, { attack: 1 });
  expect([shot.roll('attack').dice, shot.metrics.free, shot.metrics.damage]).toEqual([8, 0, 11]);
});

test('Blast Out of Hand sends the weapon net hits less one metres, unhurt', () => {
  const played = calling(
    'blast_out_of_hand',
    gunner({}, { tactics: ['single_shot', { do: 'pick_up', when: 'scene.turn == 2' }] }),
    { attack: [4, 0] },
  );
  expect([played.history('b', 'disarmed'), played.metrics['damage_taken.b']]).toEqual([[1 + 3, 0], 0]);
  expect(played.actions('b')).toEqual(['pick_up', 'single_shot']);
});

test('a Dirty Trick costs the target 4 dice on one action', () => {
  expect(
    dice(calling('dirty_trick', gunner({}, { tactics: ['single_shot'] }), { attack: [1, 0] }), 'attack', 'b'),
  ).toEqual([8, 12]);
});

test('Harder Knock makes Stun Physical', () => {
  expect(melee({ attacker: brawler(), with: 'harder_knock' }, { attack: 1 }).metrics).toMatchObject({
    physical: 4,
    stun: 0,
  });
});

test('Knock Down needs Strength and net hits over the Physical limit, does no damage, and is for melee only', () => {
  expect(melee({ with: 'knock_down' }, { attack: 1 }).metrics.knockdown).toBe(0);
  expect(melee({ with: 'knock_down' }, { attack: 2 }).metrics).toMatchObject({ knockdown: 1, damage: 0 });
  expect(() => attack({ with: 'knock_down' })).toThrow('cannot take the action "knock_down"');
});

test('a glitch on Knock Down floors the attacker too, and a critical one only the attacker', () => {
  const prone = (hits) =>
    ['a', 'b'].map((who) => melee({ with: 'knock_down' }, { attack: { hits, glitch: true } }).state(who, 'prone'));
  expect([prone(2), prone(0)]).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

test('Shake Up takes 5 initiative even if all is soaked, and at 0 the phase with it', () => {
  const scores = (b) =>
    calling('shake_up', b, { attack: 1, soak: 9 })
      .phases()
      .flatMap(([who, score]) => (who === 'b' ? [score] : []));
  expect([scores({}), scores({ reaction: 1 })]).toEqual([[2, 7], [5]]);
});

test('Split the Damage gives Stun the larger half, or only that half if armor softens the shot', () => {
  const split = (armor) => attack({ with: 'split_the_damage', defender: { armor } }, { attack: 1 }).metrics;
  expect(split(6)).toMatchObject({ physical: 4, stun: 5 });
  expect(split(12)).toMatchObject({ physical: 0, stun: 5 });
  expect(() => split(1)).toThrow('cannot take the action "split_the_damage"');
});

test("a Trick Shot's hits become Intimidation dice, outside a fight", () => {
  expect(attack({ with: 'trick_shot' }, { attack: 3 }).state('a', 'intimidation_dice')).toBe(3);
  const steps = {
    shot: { action: 'single_shot', with: 'trick_shot' },
    threat: { pool: 'charisma + intimidation_dice' },
  };
  expect(play({ kind: 'test', actor: { name: 'a', ...gunner() }, steps }, { attack: 3 }).roll('test').dice).toBe(6);
  expect(() => calling('trick_shot', {}, {})).toThrow('not scene.fight');
});

test('each tire that is shot out costs a vehicle 2 dice', () => {
  const shot = attack({ with: 'component', defender: { like: 'Americar' } }, { attack: 1 });
  expect([shot.state('b', 'flat_tires'), shot.metrics.damage]).toEqual([1, 0]);
  expect(attack({ defender: { like: 'Roadmaster', flat_tires: 2 } }).roll('defense').dice).toBe(2);
});
