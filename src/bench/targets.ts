// The rates that have a target.
import seedrandom from 'seedrandom';
import { sampledRoller } from '../runtime/dice/sampled.js';
import { NONE } from '../compiler/ir/expression.js';
import { runScenario } from '../run/run.js';
import { cpuSeconds, leastOf, rateOf, throughputOf, wallSeconds } from './measure.js';
import { millions, seconds, shipped, type Baseline, type Workload } from './row.js';

const SQUAD = 'scenarios/examples/4-squad.yaml';
const POOL = 12;
const GLITCH_AT = 7;
/** The target is for a run that takes two workers this long. */
const WORKER_SECONDS = 5;

function rollPools(count: number): number {
  let outcomes = 0;
  for (let pool = 0; pool < count; pool++) outcomes |= sampledRoller.roll(POOL, 5, GLITCH_AT, NONE, 1);
  return outcomes ? count : 0;
}

function rollDieByDie(count: number): number {
  const random = seedrandom('bench');
  let outcomes = 0;
  for (let pool = 0; pool < count; pool++) {
    let [hits, ones] = [0, 0];
    for (let die = 0; die < POOL; die++) {
      const face = Math.floor(random() * 6);
      if (face >= 4) hits++;
      else if (face === 0) ones++;
    }
    outcomes |= 2 * hits + Number(ones >= GLITCH_AT);
  }
  return outcomes ? count : 0;
}

function pools(name: string, roll: (count: number) => number, target?: Workload['target']): Workload {
  const measure: Workload['measure'] = async (baseline) => {
    const rate = await rateOf(roll, 1e5);
    return { measured: millions(rate, 'pools'), ratio: rate / baseline.pools };
  };
  return { name, against: 'baseline pools', target, measure };
}

export function attacks(name: string, file: string, kind: keyof Baseline, atLeast?: number): Workload {
  const measure: Workload['measure'] = async (baseline) => {
    const { perSecond, setUp } = await throughputOf(shipped(file), 'attacks');
    return {
      measured: `${millions(perSecond, 'attacks')}, set-up ${seconds(setUp)}`,
      ratio: perSecond / baseline[kind],
    };
  };
  return { name, against: 'baseline attacks', target: atLeast ? { atLeast } : undefined, measure };
}

export const TARGETS: Workload[] = [
  pools('12-dice pools', rollPools, { atLeast: 26 }),
  pools('12-dice pools, seedrandom die by die', rollDieByDie),
  attacks('single attacks', 'bench/attack.yaml', 'attacks', 9.9),
  attacks('squad fight, six variants', SQUAD, 'fight_attacks', 4.5),
  attacks('SRS squad fight', 'bench/srs-squad.yaml', 'fight_attacks', 2),
  attacks('mixed team, learned play', 'bench/mixed-team.yaml', 'fight_attacks', 1.6),
  attacks('mixed team on a map', 'bench/mixed-team-on-map.yaml', 'fight_attacks', 1),
  {
    name: 'hack, three systems',
    against: "squad fight's rolls",
    target: { atLeast: 0.5 },
    async measure() {
      const squad = await throughputOf(shipped(SQUAD), 'rolls');
      const { perSecond, setUp } = await throughputOf(shipped('scenarios/matrix-editions.yaml'), 'rolls');
      return {
        measured: `${millions(perSecond, 'rolls')}, set-up ${seconds(setUp)}`,
        ratio: perSecond / squad.perSecond,
      };
    },
  },
  {
    name: '900 exact attacks',
    against: '750,000 baseline attacks',
    target: { atMost: 0.55 },
    async measure(baseline) {
      const time = await leastOf(3, () =>
        cpuSeconds(() => runScenario(shipped('bench/exact-grid.yaml'), { workers: 1 })),
      );
      return { measured: seconds(time), ratio: time / (750_000 / baseline.attacks) };
    },
  },
  {
    name: 'two workers',
    against: 'one worker',
    target: { atLeast: 1.7 },
    async measure() {
      const scenario = { ...shipped(SQUAD), expect: [] };
      const { perSecond } = await throughputOf(scenario, 'trials');
      const trials = Math.ceil((2 * WORKER_SECONDS * perSecond) / scenario.variants.length);
      const one = await wallSeconds(() => runScenario(scenario, { trials, workers: 1 }));
      const two = await wallSeconds(() => runScenario(scenario, { trials, workers: 2 }));
      return { measured: `${seconds(two)} against ${seconds(one)}`, ratio: one / two };
    },
  },
];
