// Scenarios in which play was once foolish. Each file says what is right.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadScenario, runScenario, traceTrial } from '../../src/index.js';
import { play, scenarioOf } from '../support/play.js';

async function cellsOf(name, trials, set = {}, only: (name: string) => boolean = () => true) {
  const scenario = loadScenario(`test/play/faults/${name}.yaml`, { set });
  const kept = (all) => all.filter(({ name }) => only(name));
  const some = { ...scenario, encounters: kept(scenario.encounters), variants: kept(scenario.variants) };
  return (await runScenario(some, { trials, workers: 1 })).cells;
}

describe('those who learn', () => {
  test('never let a phase go by with an enemy in reach', async () => {
    const [{ metrics }] = await cellsOf('default-melee-idles', 256);
    expect(metrics.phases.mean).toBeGreaterThan(0);
    expect(metrics.idle.mean).toBe(0);
  });

  test('manage recoil at least as well as a written list', async () => {
    const [learned, written] = await cellsOf('drone-recoil', 1024);
    expect(learned.metrics['win.drone'].mean).toBeGreaterThanOrEqual(written.metrics['win.drone'].mean);
  });

  test('hack at least as well as a written decker', async () => {
    const [learned, written] = await cellsOf('better-decker', 4000, { host_rating: 6 }, (name) => name !== 'loud');
    expect(learned.metrics.success.ci95[1]).toBeGreaterThan(written.metrics.success.mean);
  });

  test('hack at least as well as one who succeeded 68% of the time where a retry costs nothing', async () => {
    const text = readFileSync('test/play/faults/better-decker.yaml', 'utf8').replace(
      'default: backport',
      'default: { extends: backport, rules: { matrix.retry_penalty: 0 } }',
    );
    const { variants, encounters, ...rest } = scenarioOf(text, { set: { host_rating: 6 } });
    const quiet = { ...rest, variants: variants.slice(0, 1), encounters: encounters.slice(1) };
    const { cells } = await runScenario(quiet, { trials: 4000, workers: 1 });
    expect(cells[0].metrics.success.ci95[1]).toBeGreaterThan(0.68);
  });
});

test('Edge is not spent on a grenade that is already on target', () => {
  const scenario = loadScenario('test/play/faults/edge-on-good-throw.yaml');
  for (let trial = 0; trial < 4; trial++) {
    const { events } = traceTrial(scenario, { trial, trials: 4, script: { attack: 3 } });
    const untilSoak = events
      .slice(
        0,
        events.findIndex(({ roll }) => roll === 'soak'),
      )
      .map(({ action }) => action);
    expect(untilSoak).toContain('grenade');
    expect(untilSoak).not.toContain('second_chance');
  }
});

test('a decker who has to get away leaves VR', () => {
  const sides = { red: ['decker'], blue: [{ build: 'ganger', tactics: [] }] };
  const escape = { kind: 'fight', map: 'corridor', max_turns: 1, sides, aims: { red: { get_away: 'E' } } };
  expect(play(escape).actions('decker')).toContain('switch_to_ar');
});

describe('on a map, those who learn', () => {
  /** How often a trial has an action of some kind, under a novice, who tries everything that is not ruled out. */
  async function timesTaken(squares, sides, trigger) {
    const source = {
      counters: { 'scene.times': 'How often it happened.' },
      triggers: { watch: { on: 'before_action', ...trigger, effects: { change: 'scene.times', by: 1 } } },
      maps: { here: { scale: 2, squares } },
      encounters: { here: { kind: 'fight', map: 'here', play: 'novice', sides, metrics: { times: 'scene.times' } } },
    };
    return (await runScenario(scenarioOf(source), { trials: 128, workers: 1 })).cells[0].metrics.times.mean;
  }
  const still = (build, place) => ({ build, place, name: place, tactics: [] });

  test('never suppress a friend', async () => {
    const sides = { red: [{ build: 'samurai', place: 'A' }, still('face', 'F')], blue: [still('troll_tank', 'B')] };
    const suppressing = { of: 'suppress', when: 'map_cone(square, defender.square, 10, 104)' };
    expect(await timesTaken(['A..F..B'], sides, suppressing)).toBe(0);
    expect(await timesTaken(['F.A...B'], sides, { of: 'suppress' })).toBeGreaterThan(0);
  });

  test('leave alone those who are running away', async () => {
    const sides = { red: [{ build: 'samurai', place: 'A' }], blue: [still('ganger', 'B'), still('ganger', 'C')] };
    const squares = [`A..BC${'.'.repeat(40)}`];
    expect(await timesTaken(squares, sides, { of: 'flight' })).toBeGreaterThan(0);
    expect(await timesTaken(squares, sides, { of: 'attack', when: 'defender.fleeing' })).toBe(0);
  });

  test('keep out of their own blast while they have another weapon', async () => {
    const armed = (...weapons) => ({
      red: [{ like: 'samurai', weapons, place: 'A' }],
      blue: [still('troll_tank', 'B')],
    });
    const throwing = { of: 'grenade', when: 'distance <= 4' };
    expect(await timesTaken(['A.B'], armed('Fragmentation grenade', 'Katana'), throwing)).toBe(0);
    expect(await timesTaken(['A.B'], armed('Fragmentation grenade'), throwing)).toBeGreaterThan(0);
  });

  test('do not punch untrained while they have a spell', async () => {
    const casting = (...spells) => ({ red: [{ like: 'mage', spells, place: 'A' }], blue: [still('ganger', 'B')] });
    expect(await timesTaken(['AB'], casting('Stunbolt'), { of: 'melee' })).toBe(0);
    expect(await timesTaken(['AB'], casting('Heal'), { of: 'melee' })).toBeGreaterThan(0);
  });

  test('set out for close quarters only with a weapon that they are trained in', async () => {
    const guard = (skills) => ({
      red: [{ like: 'corporate_security', skills, place: 'A' }],
      blue: [still('ganger', 'B')],
    });
    expect(await timesTaken(['A....B'], guard({ clubs: 0 }), { of: 'melee', when: 'closing_in' })).toBe(0);
    expect(await timesTaken(['A....B'], guard({ clubs: 4 }), { of: 'melee', when: 'closing_in' })).toBeGreaterThan(0);
  });

  test('throw a grenade even with no dice, since it still lands', async () => {
    const guard = { like: 'corporate_security', attributes: { agility: 1 }, weapons: ['Flash-bang'], place: 'A' };
    const sides = { red: [guard], blue: [still('ganger', 'B')] };
    expect(await timesTaken(['A.......B'], sides, { of: 'grenade', when: 'attack.pool <= 0' })).toBeGreaterThan(0);
  });

  test('change weapons once in a phase at most', async () => {
    const sides = { red: [{ build: 'police', place: 'A' }], blue: [still('troll_tank', 'B')] };
    expect(await timesTaken(['A...B'], sides, { of: 'ready_weapon' })).toBeGreaterThan(0);
    expect(await timesTaken(['A...B'], sides, { of: 'ready_weapon', when: 'has_changed_weapons' })).toBe(0);
  });

  test('do not leave a melee to seek cover', async () => {
    const sides = { red: [{ build: 'samurai', place: 'A' }], blue: [still('troll_tank', 'B')] };
    expect(await timesTaken(['.=AB'], sides, { of: 'seek_cover', when: 'engaged' })).toBe(0);
    expect(await timesTaken(['.=A...B'], sides, { of: 'seek_cover' })).toBeGreaterThan(0);
  });
});
