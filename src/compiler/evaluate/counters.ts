import { choice, max, min, minus, not } from '../ir/algebra.js';
import {
  ANY_WHOLE,
  ascending,
  COUNT,
  entityBounds,
  FALSE,
  load,
  slotsOf,
  storeFor,
  type Expr,
  type Store,
} from '../ir/expression.js';
import { dueOf, type ResolvedCounter } from '../resolve/counters.js';
import { formula, type Evaluator } from './evaluator.js';
import { atStart, scene, scopeOf, type Scope } from './scope.js';
import { holderScope, startingValue } from './sheets.js';

export function storeOf({ stores }: Evaluator, counter: ResolvedCounter): Store {
  let store = stores.get(counter.key);
  if (!store) stores.set(counter.key, (store = storeFor(counter)));
  return store;
}

function scopeFor(evaluator: Evaluator, counter: ResolvedCounter, [holder, other]: readonly Expr[]): Scope {
  return holderScope(evaluator, counter.holder, scopeOf(holder, other), holder);
}

/** A counter's value before the trial. */
export function start(evaluator: Evaluator, counter: ResolvedCounter, holders: readonly Expr[]): Expr {
  const isPlain = counter.is !== 'link' && !counter.entry.start && !evaluator.stage.cast.states(counter.key);
  if (isPlain) return FALSE;
  // What a start reads of its own fresh scope is no use of the scope that asked for it.
  const { uses } = evaluator.recall;
  const value = startingValue(evaluator, counter, atStart(scopeFor(evaluator, counter, holders)), holders[0]);
  evaluator.recall.uses = uses;
  return value;
}

/** Whether anything in the encounter changes a counter, for any entity that this can be. */
export function isWritten({ facts, recall }: Evaluator, { key }: ResolvedCounter, holder: Expr): boolean {
  recall.grounds?.add(key);
  const written = facts.written.get(key);
  return !!written && slotsOf(holder).some((slot) => written.has(slot));
}

/** A counter's value now. One that nothing changes is its starting value, and so folds away. */
export function read(evaluator: Evaluator, counter: ResolvedCounter, holders: readonly Expr[]): Expr {
  const { touched, facts } = evaluator;
  if (!isWritten(evaluator, counter, holders[0]) || (touched && !touched.has(counter.key)))
    return start(evaluator, counter, holders);
  const store = storeOf(evaluator, counter);
  if (counter.is !== 'link')
    return load(store, holders, counter.is === 'status' || counter.entry.min?.text === '0' ? COUNT : ANY_WHOLE);
  const held = [...(facts.targets.get(counter.key) ?? []), ...slotsOf(start(evaluator, counter, holders))];
  return load(store, holders, entityBounds(ascending(held)));
}

/** A counter's value at the scope's moment. */
export function readIn(evaluator: Evaluator, counter: ResolvedCounter, holders: readonly Expr[], scope: Scope): Expr {
  return (scope.situation.moment === 'start' ? start : read)(evaluator, counter, holders);
}

/** A value brought within a counter's `min` and `max`. */
export function clamp(evaluator: Evaluator, counter: ResolvedCounter, holders: readonly Expr[], value: Expr): Expr {
  const { min: least, max: most } = counter.entry;
  const floored = least ? max(value, formula(evaluator, least, scopeFor(evaluator, counter, holders))) : value;
  return most ? min(floored, formula(evaluator, most, scopeFor(evaluator, counter, holders))) : floored;
}

/** Turns until a timed status ends. */
export function turnsLeft(evaluator: Evaluator, status: ResolvedCounter, holders: readonly Expr[]): Expr {
  const clock = read(evaluator, evaluator.resolver.kept('scene.clock'), [scene]);
  const left = max(FALSE, minus(read(evaluator, dueOf(status), holders), clock));
  return choice(read(evaluator, status, holders), left, FALSE);
}

/** Whether an entity is still in the encounter. */
export function isStanding(evaluator: Evaluator, self: Expr, scope: Scope): Expr {
  return not(readIn(evaluator, evaluator.resolver.kept('out'), [self], scope));
}
