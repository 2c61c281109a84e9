// Both the survey and the specialiser read formulas through an evaluator, so each rule is worked out by one piece of code.
import type { Text } from '../../input/names.js';
import { refuse, type Place } from '../../input/problem.js';
import { remember } from '../../input/remember.js';
import type { Assumption, Formula, Rule } from '../../language/ruleset.js';
import type { Entity, Stated } from '../cast.js';
import type { Facts } from '../facts.js';
import { and, sum } from '../ir/algebra.js';
import {
  constant,
  entityBounds,
  FALSE,
  perEntity,
  slotsOf,
  TRUE,
  variable,
  type Expr,
  type Store,
} from '../ir/expression.js';
import type { Resolver } from '../resolve/resolver.js';
import type { Stage } from '../stage.js';
import type { Marks } from './marks.js';
import type { Recall } from './recall.js';
import { term, type Scope, type Term } from './scope.js';

/** What has been read of the input. */
export interface Consulted {
  /** The swept parameters, in the order of their places in memory. */
  parameters: Map<string, Expr>;
  /** By name. */
  assumed: Map<string, Assumption>;
  stated: Set<Stated>;
  tags: Set<string>;
  /** The designer's own formulas. */
  places: Set<Place>;
  /** Those of each rule in which variants differ. */
  versions: Set<readonly Rule[]>;
}

export interface Evaluator {
  readonly stage: Stage;
  readonly resolver: Resolver;
  readonly facts: Facts;
  /** Sums keep their terms apart, with their names. */
  readonly itemises: boolean;
  readonly consulted: Consulted;
  readonly marks: Marks;
  readonly recall: Recall;
  /** The rules being worked out, outermost first. */
  readonly reading: Rule[];
  /** By counter. */
  readonly stores: Map<string, Store>;
  readonly standIns: Map<string, Expr>;
  /** In code that runs once, straight after a reset: the counters written so far. The rest are still as they began. */
  touched: Set<string> | undefined;
  /** A formula as the terms of a sum. `beneath` is what `inherited` means once the formula's own history runs out. */
  terms(source: Formula, scope: Scope, beneath?: () => Term[]): Term[];
}

export function entityAt({ stage }: Evaluator, slot: number): Entity {
  return stage.cast.entities[slot];
}

/** One number for all the members of a troop who hold the same one of their weapons, or who hold none. */
export function armedTroop({ stage: { cast } }: Evaluator, self: number, weapon: number): number {
  const { troop, weapons } = cast.entities[self];
  return (weapons.indexOf(weapon) + 1) * cast.entities.length + troop;
}

/** A fixed fact about whichever entity this is. */
export function fact(
  { stage }: Evaluator,
  entity: Expr,
  read: (entity: Entity, slot: number) => number | boolean,
): Expr {
  return perEntity(entity, (slot) => Number(read(stage.cast.entities[slot], slot)));
}

/** Stands for one of these entities. Sharing it between functions lets them share what is worked out from it. */
export function standIn({ standIns }: Evaluator, role: string, slots: readonly number[]): Expr {
  if (slots.length === 1) return constant(slots[0]);
  return remember(standIns, `${role} ${slots.join()}`, () => variable(entityBounds(slots)));
}

export function total(terms: readonly Term[]): Expr {
  return terms.length === 1 ? terms[0].expr : sum(terms.map(({ expr }) => expr));
}

export function formula(evaluator: Evaluator, source: Formula, scope: Scope, beneath?: () => Expr): Expr {
  return total(evaluator.terms(source, scope, beneath && ((): Term[] => [term(beneath())])));
}

const ALWAYS = (): Term[] => [term(TRUE)];

/** Whether all these hold. One that is absent does. */
export function holds(evaluator: Evaluator, scope: Scope, ...conditions: (Formula | undefined)[]): Expr {
  let all = TRUE;
  for (const condition of conditions)
    if (condition) all = andThen(evaluator, all, () => total(evaluator.terms(condition, scope, ALWAYS)));
  return all;
}

/** Both conditions. The second is not read where the first rules it out. */
export function andThen({ marks }: Evaluator, first: Expr, second: () => Expr): Expr {
  return first === FALSE ? first : and(first, marks.guarded(first, second));
}

export function someone(evaluator: Evaluator, expr: Expr, { text, at }: Text): Expr {
  const isEntity = (part: Expr): boolean =>
    part.op === 'if' ? part.args.slice(1).every(isEntity) : !!part.slots || part.op === 'const' || part.op === 'lookup';
  if (isEntity(expr) && slotsOf(expr).every((slot) => entityAt(evaluator, slot))) return expr;
  return refuse(at, `"${text}" gives a number where someone is needed`, 'Name a role, such as self or defender.');
}

export function entity(evaluator: Evaluator, source: Formula, scope: Scope): Expr {
  return someone(evaluator, formula(evaluator, source, scope), source);
}
