import { describe, expect, test } from 'vitest';
import { checkScenario, runScenario } from '../../src/index.js';
import { means, play, refusal, scenarioOf } from '../support/play.js';

const smg = { name: 'SMG', class: 'smg', damage: '8P', accuracy: 6, modes: 'SA/BF', recoil_compensation: 2 };
const gunner = { attributes: { agility: 5, reaction: 4 }, skills: { automatics: 5 }, armor: 9, weapons: [smg] };
const dummy = { attributes: { body: 6, reaction: 5 }, armor: 12, tactics: [] };
const fight = (a, b, more = {}) => ({ kind: 'fight', distance: 10, max_turns: 1, sides: { a, b }, ...more });
const targets = ({ events }) =>
  events.filter(({ is, target }) => is === 'action' && target).map(({ target }) => target);

async function usesOf(variants, build = gunner, more = {}) {
  const scenario = scenarioOf({
    builds: { gunner: build, dummy },
    variants,
    encounters: { range: fight(['gunner'], ['dummy'], { max_turns: 6, ...more }) },
  });
  const { cells } = await runScenario(scenario, { trials: 1000, workers: 1 });
  return cells.map(({ actions }) => Object.fromEntries(actions.map(({ action, perTrial }) => [action, perTrial])));
}

describe('a written list', () => {
  const written = (tactics, others = ['dummy'], script = {}) =>
    play(fight(['gunner'], others), script, { builds: { gunner: { ...gunner, tactics }, dummy } });

  test('is walked from the top again while the phase has actions left', () => {
    expect(written(['burst', 'take_aim']).actions()).toEqual(['burst', 'take_aim']);
  });

  test('is the whole policy', () => {
    expect(written(['single_shot']).actions()).toEqual(['single_shot']);
  });

  test('takes a line only when its condition holds, for a target that it holds for', () => {
    const tactics = [{ do: 'long_burst', when: 'defender.physical > 0' }, 'single_shot'];
    expect(written(tactics).actions()).toEqual(['single_shot']);
    expect(targets(written(tactics, ['dummy', { build: 'dummy', name: 'hurt', physical: 1 }]))).toEqual(['hurt']);
  });

  test('can aim at the first enemy standing, the weakest, or one by name', () => {
    const others = [
      { build: 'dummy', name: 'gone', physical: 11 },
      { build: 'dummy', name: 'fresh' },
      { build: 'dummy', name: 'hurt', stun: 4 },
      { build: 'dummy', name: 'boss' },
    ];
    const chosen = ['first', 'weakest', 'boss'].flatMap((target) =>
      targets(written([{ do: 'burst', target }], others)),
    );
    expect(chosen).toEqual(['fresh', 'hurt', 'boss']);
  });

  test('draws each standing enemy as often, by default', async () => {
    const others = [
      { build: 'dummy', name: 'gone', physical: 11 },
      { build: 'dummy', count: 3 },
    ];
    const variant = { rules: { 'attack.succeeds': true, 'damage.boxes': 1, 'initiative.pass_cost': 'none' } };
    const found = await means(fight(['gunner'], others), {
      builds: { gunner: { ...gunner, tactics: 'burst' }, dummy },
      variant,
      trials: 30_000,
    });
    for (const number of [1, 2, 3]) expect(Math.abs(found[`damage_taken.dummy_${number}`] - 1 / 3)).toBeLessThan(0.011);
  });

  test('with an action that the build cannot take is an error at that line', () => {
    const source =
      'builds:\n  a:\n    weapons: [Ares Predator V]\n    tactics:\n      - do: burst\nencounters:\n  f: { kind: fight, sides: { x: a, y: a } }';
    expect(refusal(source)).toMatch(/test\.yaml:5:13: "a" cannot take the action "burst".*\n.*weapon\.bf/);
  });
});

describe('default tactics', () => {
  /** Uses in a fight of several phases. Learned play is mixed, so a poor option is not quite never taken. */
  const SELDOM = 0.25;

  test('take up a strong new action, and drop a weakened one', async () => {
    const variants = {
      book: 'sr5',
      added: { actions: { power_shot: { like: 'single_shot', modifiers: { 'damage.value': 6, 'attack.pool': 6 } } } },
      weakened: {
        modifiers: { 'attack.pool': { wild_bursts: { value: -8, when: 'action.burst or action.long_burst' } } },
      },
    };
    // With little time, the choice of attack decides who wins, and not only how soon.
    const [book, added, weakened] = await usesOf(variants, gunner, { max_turns: 2 });
    const bursts = (uses) => (uses.burst ?? 0) + (uses.long_burst ?? 0);
    expect(bursts(book)).toBeGreaterThan(1);
    expect(added.power_shot).toBeGreaterThan(1);
    expect(bursts(added)).toBeLessThan(SELDOM);
    expect(bursts(weakened)).toBeLessThan(SELDOM);
  });

  test('declare a strong new option before attacking, and leave a weak one alone', async () => {
    const focusing = (dice) => ({
      statuses: { focused: { until: 'after_action', of: 'attack', modifiers: { 'damage.value': dice } } },
      actions: { focus: { cost: 'free', when: 'not focused', effects: { add: 'focused' } } },
    });
    const [strong, weak] = await usesOf({ strong: focusing(5), weak: focusing(-4) });
    expect(strong.focus).toBeGreaterThan(1);
    expect(weak.focus ?? 0).toBeLessThan(SELDOM);
  });

  test('take cover, reload, stand up and spend Edge', async () => {
    const build = { ...gunner, prone: true, weapons: [{ ...smg, ammo: '6(c)' }] };
    const [uses] = await usesOf({ book: 'sr5' }, build, { cover: 'good', distance: 4 });
    for (const action of ['take_cover', 'insert_clip', 'stand_up', 'second_chance'])
      expect(uses[action], action).toBeGreaterThan(0);
  });

  test('close with a sword before swinging it', () => {
    const builds = {
      duelist: { attributes: { agility: 4, edge: 0 }, skills: { blades: 6 }, weapons: ['Sword'] },
      dummy,
    };
    const { actions, state } = play(fight(['duelist'], ['dummy'], { distance: 15 }), {}, { builds });
    expect([actions().slice(0, 3), state('duelist', 'advanced')]).toEqual([['run', 'movement', 'melee'], 14]);
  });

  test.each(['samurai', 'troll_tank', 'adept', 'mage', 'face', 'rigger'])(
    'of the %s beat single shots at a random enemy',
    async (runner) => {
      // The mage has no gun, and the rigger's has no single shot.
      const tactics = [{ mage: 'cast', rigger: 'burst' }[runner] ?? 'single_shot'];
      const companions =
        runner === 'rigger'
          ? [{ like: 'Roto-Drone', count: 2, autosoft: 4, weapons: ['AK-97'], tactics: 'single_shot' }]
          : [];
      const sides = {
        competent: [{ build: runner, count: 2 }],
        naive: [{ build: runner, name: 'naive', count: 2, tactics, companions }],
      };
      const found = await means({ kind: 'fight', distance: 10, sides }, { trials: 400 });
      expect(found['win.competent']).toBeGreaterThan(found['win.naive'] + 0.1);
    },
  );

  test('can be compared as rules are', async () => {
    const [cautious, aggressive] = await usesOf({
      cautious: { tactics: { default: 'cautious' } },
      aggressive: { builds: { gunner: { tactics: 'aggressive' } } },
    });
    expect(cautious.push_the_limit).toBeUndefined();
    expect(aggressive.push_the_limit).toBeGreaterThan(0);
  });
});

test("only a designer's own lists count towards the limit on nesting", () => {
  const nested = (levels) => {
    const link = (level) => [`list${level}`, [{ use: level + 1 < levels ? `list${level + 1}` : 'cautious' }]];
    const tactics = Object.fromEntries(Array.from({ length: levels }, (_, level) => link(level)));
    const decker = { like: 'decker', tactics: [{ use: 'list0' }] };
    return { tactics, encounters: { shot: fight([decker], [dummy]) } };
  };
  expect(() => checkScenario(scenarioOf(nested(15)))).not.toThrow();
  expect(refusal(nested(16))).toMatch(/test\.yaml:.*"use" goes deeper than the limit of 16 levels/);
});

test('an attack whose reactions would have to be learned is refused at them', () => {
  const source = `encounters:
  shot: { kind: attack, attacker: ganger, defender: samurai, action: single_shot,
    reactions: [{ use: reactions }] }`;
  expect(refusal(source)).toMatch(/^test\.yaml:3:\d+: .*only fights and hacks learn\n.*by name/);
});

test('by default, a shooter aims to end recoil before it empties the pool', async () => {
  const rifleman = { attributes: { agility: 4 }, skills: { automatics: 4 }, weapons: ['AK-97'] };
  // It can be chipped, so that there is a reason to keep firing.
  const wall = { attributes: { body: 30, willpower: 30 }, tactics: [] };
  const found = await means(fight([rifleman], [wall], { max_turns: 6 }), { trials: 500 });
  expect(found.attacks).toBeGreaterThan(5);
  expect(found.empty_attacks).toBe(0);
});
