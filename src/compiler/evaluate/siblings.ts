// Reads the action under way, where one piece of code serves several siblings.
import { remember } from '../../input/remember.js';
import type { Action } from '../../language/ruleset.js';
import { choice, or } from '../ir/algebra.js';
import { FALSE, isAmong, perEntity, TRUE, TRUTH, variable, type Expr } from '../ir/expression.js';
import { total, type Evaluator } from './evaluator.js';
import { Uses } from './recall.js';
import { term, type Scope, type Term, type UnderWay } from './scope.js';

export function holdsOf(action: UnderWay, test: (action: Action) => boolean): Expr {
  const { siblings } = action;
  if (!siblings) return test(action) ? TRUE : FALSE;
  return perEntity(siblings.which, (index) => Number(test(siblings.actions[index])));
}

/** Each distinct thing that the siblings have, with the condition under which it is the one under way. */
export function partsOfSiblings<T>(action: UnderWay, pick: (action: Action) => T): [part: T, when: Expr][] {
  const { siblings } = action;
  if (!siblings) return [[pick(action), TRUE]];
  const groups = new Map<T, number[]>();
  siblings.actions.forEach((sibling, index) => remember(groups, pick(sibling), () => []).push(index));
  return [...groups].map(([part, indices]) => [part, isAmong(siblings.which, indices)]);
}

/** Reads something that the siblings may each have their own way. */
export function bySibling<T>(
  { marks }: Evaluator,
  action: UnderWay,
  pick: (action: Action) => T,
  read: (part: T) => Term[],
): Term[] {
  const parts = partsOfSiblings(action, pick);
  if (parts.length === 1) return read(parts[0][0]);
  const values = parts.map(([part, when]) => total(marks.guarded(when, () => read(part))));
  return [term(values.reduce((others, value, index) => choice(parts[index][1], value, others)))];
}

export function isUnderWay({ recall, facts }: Evaluator, { situation }: Scope, family: string): Expr {
  recall.uses |= Uses.actions;
  let found = FALSE;
  for (const action of situation.actions) {
    const holds = holdsOf(action, ({ families }) => families.has(family));
    if (holds === TRUE) return TRUE;
    if (holds !== FALSE) found = or(found, holds);
  }
  recall.grounds?.add(family);
  return situation.moment === 'any' && facts.actions.has(family) ? variable(TRUTH) : found;
}
