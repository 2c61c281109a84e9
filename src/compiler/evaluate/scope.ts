import type { Action, Roll, Trigger } from '../../language/ruleset.js';
import type { OutcomeName, ResultName } from '../../language/symbols.js';
import { LARGEST } from '../../runtime/numbers.js';
import { NOBODY, SCENE } from '../cast.js';
import { constant, type Expr } from '../ir/expression.js';

/** One term of a sum, with where it came from. */
export interface Term {
  expr: Expr;
  name?: string;
  rule?: string;
  modifier?: boolean;
}

export function term(expr: Expr, name?: string, rule?: string, modifier?: boolean): Term {
  return { expr, name, rule, modifier };
}

export function revalued({ name, rule, modifier }: Term, expr: Expr): Term {
  return term(expr, name, rule, modifier);
}

/** A roll that is under way. */
export interface Rolling {
  roll: Roll;
  /** Whether it is the action's own roll, or the one that opposes it. */
  part?: 'own' | 'opposing';
  /** Changes its dice, once they are on the table. */
  change?: (change: string, amount: Expr) => void;
}

export type Results = Partial<Record<ResultName, Expr>>;

/** An action that is under way. One piece of code can serve siblings, such as the fire modes, and be told `which`. */
export type UnderWay = Action & { siblings?: { actions: readonly Action[]; which: Expr } };

/** What is going on, apart from who is involved. */
export interface Situation {
  /** The action, then the steps and reactions within it. */
  actions: readonly UnderWay[];
  /** The triggers whose effects these are, outermost first. */
  triggers: readonly Trigger[];
  fixed: ReadonlyMap<string, Expr>;
  /** The fixed values that stand for no value at all when they are `UNBOUND`. */
  perhapsUnbound: readonly Expr[];
  /** A roll that is yet to come has no results. */
  rolls: ReadonlyMap<string, Results>;
  rolling?: Rolling;
  outcome: Partial<Record<OutcomeName, Expr>>;
  /** `start` reads counters as they stand before a trial. `any` stands for every moment that the facts allow. */
  moment: 'now' | 'start' | 'any';
}

/** Everything that a formula can see. */
export interface Scope {
  self: Expr;
  attacker: Expr;
  defender: Expr;
  weapon: Expr;
  each: Expr | undefined;
  /** How many of sum(), lowest() and highest() it is inside. */
  selections: number;
  situation: Situation;
}

export const nobody = constant(NOBODY);
export const UNBOUND = constant(-LARGEST);
export const scene = constant(SCENE);

const CALM: Situation = {
  actions: [],
  triggers: [],
  fixed: new Map(),
  perhapsUnbound: [],
  rolls: new Map(),
  rolling: undefined,
  outcome: {},
  moment: 'now',
};

export function scopeOf(self: Expr, defender: Expr = nobody, weapon: Expr = nobody): Scope {
  return { self, attacker: self, defender, weapon, each: undefined, selections: 0, situation: CALM };
}

/** Scopes are built field by field. V8 gives a spread of a spread a shape of its own, and then reads them all slowly. */
export function withRoles(scope: Scope, change: Partial<Scope>): Scope {
  const {
    self = scope.self,
    attacker = scope.attacker,
    defender = scope.defender,
    weapon = scope.weapon,
    each = scope.each,
    selections = scope.selections,
    situation = scope.situation,
  } = change;
  return { self, attacker, defender, weapon, each, selections, situation };
}

export function within(scope: Scope, change: Partial<Situation>): Scope {
  const now = scope.situation;
  const {
    actions = now.actions,
    triggers = now.triggers,
    fixed = now.fixed,
    perhapsUnbound = now.perhapsUnbound,
    rolls = now.rolls,
    rolling = now.rolling,
    outcome = now.outcome,
    moment = now.moment,
  } = change;
  return withRoles(scope, { situation: { actions, triggers, fixed, perhapsUnbound, rolls, rolling, outcome, moment } });
}

export function atStart(scope: Scope): Scope {
  return scope.situation.moment === 'start' ? scope : within(scope, { moment: 'start' });
}

export function during(scope: Scope, action: UnderWay): Scope {
  return within(scope, { actions: [...scope.situation.actions, action] });
}

export function fixing(scope: Scope, values: readonly [string, Expr][]): Scope {
  return values.length ? within(scope, { fixed: new Map([...scope.situation.fixed, ...values]) }) : scope;
}

export function unfixing(scope: Scope, rule: string): Scope {
  const { fixed } = scope.situation;
  return fixed.has(rule) ? within(scope, { fixed: new Map([...fixed].filter(([key]) => key !== rule)) }) : scope;
}

export function withResults(scope: Scope, roll: string, results: Results): Scope {
  return within(scope, { rolls: new Map([...scope.situation.rolls, [roll, results]]) });
}
