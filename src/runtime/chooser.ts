// Makes a program's decisions by its policies. In one trial, a decision in the same circumstances always puts its options
// in the same order. So a combatant follows a plan rather than dithering, and a trial tells much about each plan.
import type { StreamKey } from './dice/roller.js';
import { featuresIn, nameOfDecision, offsetsOf, placesOf, SHARPNESS, type Policy } from './policy.js';
import type { Program } from './program.js';

/** In play, an option this much less likely than the best one left is never taken. Learning has to try it. */
const NEGLIGIBLE = 0.15;
const NEVER = -1;

/** One decision in one set of circumstances. */
export class Case {
  /** The first place of its order that this trial has left to chance. */
  chancedFrom = NEVER;

  constructor(
    readonly decision: number,
    readonly circumstances: number,
    /** Where its options start in an order, which has room for every case that there could be. */
    readonly place: number,
    /** Where they start among those of the cases that have come up. */
    readonly first: number,
    readonly count: number,
    /** Names its draws, alike in every variant, which keeps variants in step. */
    readonly tag: number,
    readonly features: readonly number[],
  ) {}
}

/** What is known so far of how one policy plays. */
class Plan {
  /** What the policy makes each option's chance of coming first. */
  chances = new Float64Array(0);
  /** The chance in play that it or an earlier option does. A case's last is 1, or 0 until it has been worked out. */
  leads = new Float64Array(0);

  constructor(
    readonly policy: Policy,
    /** By kind. */
    readonly levels: readonly number[],
    readonly order: Uint16Array,
  ) {}

  makeRoom(options: number): void {
    [this.chances, this.leads] = [this.chances, this.leads].map((known) => {
      const room = new Float64Array(options);
      room.set(known);
      return room;
    });
  }
}

function mix(a: number, b: number): number {
  let x = Math.imul(a ^ (a >>> 16), 0x21f0aaad) ^ b;
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  x = Math.imul(x ^ (x >>> 15), 0x31848bab);
  return x ^ (x >>> 14);
}

function hashOf(text: string): number {
  return [...text].reduce((hash, letter) => mix(hash, letter.codePointAt(0) as number), 0);
}

/** The index of the decision whose room holds this place. */
function decisionAt({ decisions }: Program, place: number): number {
  let [low, high] = [0, decisions.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (decisions[middle].place <= place) low = middle;
    else high = middle;
  }
  return low;
}

export class Chooser {
  /**
   * By place: one more than the option that comes there, or 0 until that is drawn. Generated code reads it. What was
   * sure to be drawn stays for later trials, so most decisions end here.
   */
  order: Uint16Array;
  /** Every case that has come up, and how many options they have between them. */
  readonly cases: Case[] = [];
  options = 0;
  /** The cases in which this trial has left anything to chance. */
  readonly visited: Case[] = [];
  visits = 0;
  /** By place: how often an option has been taken. It is counted only while there is such an array. */
  taken: Int32Array | undefined = undefined;
  /** By place: one more than the index of its case, or 0. */
  private readonly numbers: Int32Array;
  private readonly offsets: number[];
  private readonly tags: number[] = [];
  private readonly left: Float64Array;
  private readonly known = new WeakMap<Policy, Plan>();
  private plans: Plan[];
  private plan: Plan;
  private explorer?: Uint16Array;
  private explores = false;
  private stream = 0;

  constructor(private readonly program: Program) {
    const { decisions } = program;
    const last = decisions.at(-1);
    this.numbers = new Int32Array(last ? last.place + placesOf(program.kinds.length, last) : 0);
    this.offsets = offsetsOf(program);
    this.left = new Float64Array(decisions.reduce((most, { options }) => Math.max(most, options.length), 0));
    this.order = new Uint16Array(0);
    this.plans = [(this.plan = new Plan(new Float32Array(0), [], this.order))];
  }

  /** Those of the policy that it is following. */
  get chances(): Float64Array {
    return this.plan.chances;
  }

  /** Trials take the policies in turn. They must not change afterwards. */
  follow(policies: readonly Policy[], levels: readonly number[]): void {
    this.explores = false;
    this.plans = policies.map((policy) => {
      const known = this.known.get(policy);
      if (known?.levels.every((level, kind) => level === levels[kind])) return known;
      const plan = new Plan(policy, levels, new Uint16Array(this.numbers.length));
      this.known.set(policy, plan);
      return plan;
    });
  }

  /** Tries every option in proportion to its chance, and takes none for sure. */
  explore(policy: Policy, levels: readonly number[]): void {
    this.explores = true;
    this.plans = [new Plan(policy, levels, (this.explorer ??= new Uint16Array(this.numbers.length)))];
  }

  begin(key: StreamKey, trial: number): void {
    const { order, visited } = this;
    while (this.visits > 0) {
      const one = visited[--this.visits];
      for (let place = one.chancedFrom; place < one.place + one.count && order[place] !== 0; place++) order[place] = 0;
      one.chancedFrom = NEVER;
    }
    this.plan = this.plans[trial % this.plans.length];
    this.order = this.plan.order;
    this.stream = mix(trial ^ key[0], key[1]);
  }

  /** Fills the next place of a case's order. */
  draw(place: number): number {
    const number = this.numbers[place];
    const one = number === 0 ? this.open(place) : this.cases[number - 1];
    const { plan } = this;
    const drawn = place - one.place;
    if (one.first + one.count > plan.leads.length || plan.leads[one.first + one.count - 1] === 0) this.weigh(one);
    const bounds = drawn === 0 ? plan.leads : this.boundsAfter(one, drawn);
    const first = drawn === 0 ? one.first : 0;
    const point = (mix(this.stream, (one.tag + drawn) | 0) >>> 2) * 2 ** -30;
    let found = 0;
    while (bounds[first + found] <= point) found++;
    this.order[place] = found + 1;
    const isSure = bounds[first + found] === 1 && (found === 0 || bounds[first + found - 1] === 0);
    if ((this.explores || !isSure) && one.chancedFrom === NEVER) {
      one.chancedFrom = place;
      this.visited[this.visits++] = one;
    }
    return found;
  }

  took(place: number): void {
    if (this.taken !== undefined) this.taken[place]++;
  }

  /** Starts to count what is taken. */
  watch(): Int32Array {
    return (this.taken = new Int32Array(this.numbers.length));
  }

  /** For each option, the chance that it or an earlier one is drawn next, once so many have been. */
  private boundsAfter({ place, first, count }: Case, drawn: number): Float64Array {
    const { left, order } = this;
    const { chances } = this.plan;
    for (let option = 0; option < count; option++) left[option] = chances[first + option];
    for (let before = place; before < place + drawn; before++) left[order[before] - 1] = 0;
    let least = 0;
    if (!this.explores)
      for (let option = 0; option < count; option++) least = Math.max(least, NEGLIGIBLE * left[option]);
    let total = 0;
    for (let option = 0; option < count; option++) left[option] = total += left[option] < least ? 0 : left[option];
    for (let option = 0; option < count; option++) left[option] /= total;
    return left;
  }

  private open(place: number): Case {
    const { program } = this;
    const index = decisionAt(program, place);
    const decision = program.decisions[index];
    const count = decision.options.length;
    const circumstances = Math.floor((place - decision.place) / count);
    const tag = mix((this.tags[index] ??= hashOf(`${nameOfDecision(program, decision)} ${count}`)), circumstances);
    const one = new Case(index, circumstances, place, this.options, count, tag, featuresIn(decision, circumstances));
    this.options += count;
    this.numbers.fill(this.cases.push(one), place, place + count);
    return one;
  }

  private weigh(one: Case): void {
    const { decision: index, first, count, features } = one;
    const { plan } = this;
    if (plan.chances.length < this.options) plan.makeRoom(2 * this.options);
    const { policy, chances, leads, levels } = plan;
    const { kind, options } = this.program.decisions[index];
    const offset = this.offsets[index];
    let total = 0;
    for (let option = 0; option < count; option++) {
      let learned = 0;
      for (const feature of features) learned += policy[offset + feature * count + option];
      total += chances[first + option] = options[option].odds * Math.exp(SHARPNESS[levels[kind]] * learned);
    }
    for (let option = 0; option < count; option++) chances[first + option] /= total;
    const bounds = this.boundsAfter(one, 0);
    for (let option = 0; option < count; option++) leads[first + option] = bounds[option];
  }
}
