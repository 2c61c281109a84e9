import { expect, it } from 'vitest';
import { runScenario, traceTrial } from '../../src/index.js';
import { refusal, scenarioOf } from '../support/play.js';
import { holds } from './odds.js';

const gun = (name, damage) => ({ name, class: 'smg', damage, accuracy: 5, modes: 'SS' });
const fighter = { skills: { automatics: 6 }, armor: 9, weapons: [gun('Gun', '8P')], tactics: [{ do: 'single_shot' }] };
const cup = (entrants) => ({
  builds: { fighter, twin: fighter, ace: { like: 'fighter', skills: { automatics: 12 } } },
  encounters: { cup: { kind: 'tournament', distance: 5, ...entrants } },
});
const run = async (entrants) =>
  (await runScenario(scenarioOf(cup(entrants)), { trials: 3000, workers: 1 })).tournaments;
const flags = ({ standings }) => Object.fromEntries(standings.map(({ entrant, flag }) => [entrant, flag]));

it('plays every build against every other, and flags only one that beats them all', async () => {
  const [table] = await run({ builds: ['fighter', 'twin', 'ace'] });
  expect(table.bouts).toHaveLength(6);
  expect(holds(table.bouts[0].winRate, 0.5)).toBe(true);
  expect(flags(table)).toEqual({ ace: 'dominant', fighter: undefined, twin: undefined });
  const wins = table.bouts.filter(({ entrant }) => entrant === 'ace').map(({ winRate }) => winRate.mean);
  expect(table.standings[0].winRate.mean).toBeCloseTo((wins[0] + wins[1]) / 2, 12);
});

it('hands one build each weapon in turn', async () => {
  const [table] = await run({ builds: 'fighter', weapons: [gun('Fair', '8P'), gun('Toy', '2P'), gun('Big', '16P')] });
  expect(Object.entries(flags(table))).toEqual([
    ['Big', 'dominant'],
    ['Fair', undefined],
    ['Toy', 'useless'],
  ]);
});

it('can trace a bout by name', () => {
  const { metrics } = traceTrial(scenarioOf(cup({ builds: ['fighter', 'ace'] })), { encounter: 'cup: fighter vs ace' });
  expect(metrics['win.first'] + metrics['win.second']).toBe(1);
});

it.each([
  [{}, 'needs "builds"'],
  [{ builds: 'fighter' }, 'at least two entrants'],
  [{ builds: ['fighter', 'Fighter'] }, 'entered twice'],
  [{ builds: ['fighter', 'ace'], weapons: ['Katana', 'Knife'] }, 'exactly one build'],
  [{ builds: ['fighter', 'nobody_at_all'] }, 'unknown build "nobody_at_all"'],
])('refuses %j', (entrants, message) => expect(refusal(cup(entrants))).toContain(message));
