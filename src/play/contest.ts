// A learner can miss a good plan that others found. So after a first lesson they play each other, and one that is
// outclassed goes on from a classmate's lesson. Smaller differences stay, since they are the noise that intervals show.
import { max, mean, sampleVariance } from 'simple-statistics';
import { remember } from '../input/remember.js';
import type { StreamKey } from '../runtime/dice/roller.js';
import type { Machine } from '../runtime/machine.js';
import { LEVELS, type Policy } from '../runtime/policy.js';
import { learningSides, sidesOfWeights, spokesmenOf } from './sides.js';

export interface Contest {
  key: StreamKey;
  /** What each learner of a class was taught. */
  rivals: Policy[];
  /** In all. */
  trials: number;
}

/** Learners meet in classes of at most this many, so that one of them can be learned again without all the rest. */
const CLASS = 8;
/** Being outclassed is falling this many of the goal's standard deviations behind, which is about 7 points in an even fight. */
const MARGIN = 0.15;
/** The same, for what a lesson began with against what it taught. */
const GAIN = 0.08;
const FEWEST_TRIALS = 8;

/** The learners that one of them meets, itself included. */
export function classOf(learner: number, learners: number): number[] {
  const first = learner - (learner % CLASS);
  return Array.from({ length: Math.min(CLASS, learners - first) }, (_, index) => first + index);
}

/** For each side that learns, then each rival: its goals as it plays that side against every rival's others, on the same dice. */
function goalsOf(machine: Machine, { key, rivals, trials: all }: Contest): number[][][] {
  const { program, chooser, roller } = machine;
  const sides = learningSides(program);
  const spokesmen = spokesmenOf(program);
  const sideOfWeight = sidesOfWeights(program).map((side) => sides.indexOf(side));
  const levels = program.kinds.map(() => LEVELS.length - 1);
  /** A line-up says which rival plays each side. Between two sides, each one serves both. */
  const lineUps = sides.map((_, side) =>
    rivals.map((_, own) =>
      (sides.length > 1 ? [...rivals.keys()] : [own]).map((other) => sides.map((_, at) => (at === side ? own : other))),
    ),
  );
  const trials = Math.max(FEWEST_TRIALS, Math.ceil(all / new Set(lineUps.flat(2).map(String)).size));
  const play = (lineUp: number[]): number[][] => {
    chooser.follow([Float32Array.from(sideOfWeight, (side, at) => rivals[lineUp[side]][at])], levels);
    return Array.from({ length: trials }, (_, trial) => {
      roller.begin(trial);
      chooser.begin(key, trial);
      machine.playOut();
      return sides.map((side) => machine.entries.goal(spokesmen.get(side) as number));
    });
  };
  const played = new Map<string, number[][]>();
  roller.useKey(key);
  return lineUps.map((byRival, side) =>
    byRival.map((own) =>
      own.flatMap((lineUp) => remember(played, String(lineUp), () => play(lineUp)).map((goals) => goals[side])),
    ),
  );
}

function fallsShort(goals: number[], better: number[], margin: number): boolean {
  const shortfalls = better.map((goal, trial) => goal - goals[trial]);
  return mean(shortfalls) > margin + 2 * Math.sqrt(sampleVariance(shortfalls) / shortfalls.length);
}

function deviationOf(goals: number[][]): number {
  return Math.sqrt(sampleVariance(goals.flat()));
}

function outclassedIn(goals: number[][]): number[] {
  const means = goals.map(mean);
  const best = goals[means.indexOf(max(means))];
  const margin = MARGIN * deviationOf(goals);
  return [...goals.keys()].filter((rival) => fallsShort(goals[rival], best, margin));
}

/** For each rival, the one whose lesson it goes on from. The machine must have been set up. */
export function holdContest(machine: Machine, contest: Contest): number[] {
  const outclassed = new Set(goalsOf(machine, contest).flatMap(outclassedIn));
  const all = [...contest.rivals.keys()];
  const sound = all.filter((rival) => !outclassed.has(rival));
  let next = 0;
  return all.map((rival) => (outclassed.has(rival) && sound.length ? sound[next++ % sound.length] : rival));
}

/** Whether one policy plays some side clearly better than another does. */
export function outclasses(machine: Machine, test: Omit<Contest, 'rivals'>, one: Policy, other: Policy): boolean {
  return goalsOf(machine, { ...test, rivals: [one, other] }).some((goals) =>
    fallsShort(goals[1], goals[0], GAIN * deviationOf(goals)),
  );
}
