// Input that could be taken to mean something other than what was meant.
import { describe, expect, test } from 'vitest';
import { runScenario, solve } from '../../src/index.js';
import { means, play, refusal, scenarioOf } from '../support/play.js';

const shot = { kind: 'attack', attacker: 'face', defender: 'ganger', action: 'single_shot' };
const under = (variant, encounter = shot) => ({ variants: { only: variant }, encounters: { only: encounter } });

describe('a list of armor', () => {
  const soak = (armor) => {
    const attacker = { weapons: [{ class: 'heavy_pistol', damage: '8P', accuracy: 5, modes: 'SS' }] };
    const builds = { heavy: { attributes: { body: 3 }, armor: 18 } };
    return play({ ...shot, attacker, defender: { like: 'heavy', armor } }, { attack: 2 }, { builds }).roll('soak').dice;
  };

  test('replaces an inherited rating', () => expect([soak(['armor_vest']), soak([])]).toEqual([3 + 9, 3]));
  test('keeps it where it says inherited', () => expect(soak(['inherited', 'helmet'])).toBe(3 + 18 + 2));
});

describe('a chain of tests', () => {
  const chain = (steps) => means({ kind: 'test', steps });
  const oneDie = 1 / 3;

  test('succeeds when every step does, and adds up hits and rolls', async () => {
    const found = await chain({ lock: { pool: 1 }, sneak: { pool: 1 } });
    expect(found.success).toBeCloseTo(oneDie ** 2, 9);
    expect([found.hits, found.rolls]).toEqual([expect.closeTo(2 * oneDie, 9), expect.closeTo(2, 9)]);
  });

  test('lets a fallback make up for a failed step', async () => {
    const found = await chain({ talk: { pool: 1 }, sneak: { pool: 1, when: 'not talk.success' } });
    expect(found.success).toBeCloseTo(oneDie + (1 - oneDie) * oneDie, 9);
    expect(found.rolls).toBeCloseTo(2 - oneDie, 9);
    expect(found['success.sneak']).toBeCloseTo(oneDie, 9);
  });

  test('can have 100 steps, and no more', () => {
    const of = (length) => ({
      kind: 'test',
      steps: Object.fromEntries(Array.from({ length }, (_, index) => [`lock_${index}`, { pool: 3 }])),
    });
    expect(play(of(100), { test: 1 }).metrics).toMatchObject({ success: 1, rolls: 100 });
    expect(refusal(under('sr5', of(101)))).toMatch(/limit of 100/);
  });

  test('fails with a step that a later one depends on', async () => {
    const found = await chain({ lock: { pool: 1 }, safe: { pool: 1, when: 'lock.success' } });
    expect(found.success).toBeCloseTo(oneDie ** 2, 9);
  });
});

test('Second Chance leaves a critical glitch as it was', async () => {
  const found = await means({ kind: 'test', pool: 2, edge: 'second_chance' });
  expect(found.critical_glitch).toBeCloseTo(1 / 36, 9);
});

test('grunts have no Magic', () => {
  const variant = { modifiers: { 'defense.pool': { sense: { value: 2, when: 'magic > 0' } } } };
  expect(play(shot, {}, { variant }).roll('defense').dice).toBe(3 + 3);
});

test.each([
  [
    'a patch to a weapon that is not there',
    under({ catalogue: { weapons: { 'AK-47': { damage: '12P' } } } }),
    /ak_97/i,
  ],
  ['a new modifier of 0', under({ modifiers: { 'attack.pool': { recoil_penalty: 0 } } }), /unknown modifier/],
  [
    '"only" on a rule about the defender',
    under({ only: 'grunt', rules: { 'damage.armor': 20 } }),
    /attacker or the defender/,
  ],
  [
    'a status that modifies a rule about the defender',
    under({ statuses: { plated: { about: 'Plated.', modifiers: { 'damage.armor': 6 } } } }),
    /attacker or the defender/,
  ],
  ['max_rolls in a single test', under('sr5', { kind: 'test', pool: 6, max_rolls: 3 }), /only in an extended test/],
  ['Blitz on a test', under('sr5', { kind: 'test', pool: 6, edge: 'blitz' }), /not spent on a roll/],
  [
    'two kinds of ammunition at once',
    under('sr5', { ...shot, attacker: { weapons: [{ like: 'AK-97', ammunition: ['APDS', 'explosive'] }] } }),
    /one kind of ammunition/,
  ],
])('refuses %s', (_, scenario, message) => expect(refusal(scenario)).toMatch(message));

test('"only" can name the defender of a rule about the defender', () => {
  const soak = (only) =>
    play(shot, { attack: 2 }, { variant: { only, rules: { 'damage.armor': 'inherited + 6' } } }).roll('soak').dice;
  expect(soak('defender.grunt') - soak('attacker.grunt')).toBe(6);
});

describe('a bound on the wrong scale', () => {
  const variants = { book: 'sr5', more: { rules: { 'attack.pool': 'inherited + $bonus' } } };
  const source = { parameters: { bonus: [0, 1] }, variants, encounters: { shot } };

  test.each([
    [{ metric: 'hit', max: 40 }, /Write 40%/],
    [{ metric: 'damage', delta: true, max: '20%' }, /not a percentage/],
  ])('is refused in expect: %j', (expectation, message) =>
    expect(runScenario(scenarioOf({ ...source, expect: [expectation] }))).rejects.toThrow(message),
  );

  test.each([
    ['hit <= 60', /Write 60%/],
    ['damage <= baseline + 10%', /not a percentage/],
  ])('is refused as a goal: %s', (goal, message) =>
    expect(solve(scenarioOf(source), { for: 'bonus', goals: [goal] })).rejects.toThrow(message),
  );
});
