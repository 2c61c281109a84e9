import { find } from '../../input/names.js';
import type { Action, Cost, Formula, Ruleset } from '../../language/ruleset.js';
import { and, not, truth } from '../ir/algebra.js';
import { FALSE, TRUE, type Expr } from '../ir/expression.js';
import { resolveRoll } from '../resolve/effects.js';
import { readIn } from './counters.js';
import { andThen, holds, total, type Evaluator } from './evaluator.js';
import { term, within, type Scope, type UnderWay } from './scope.js';
import { holderIn } from './sheets.js';
import { bySibling } from './siblings.js';

export function costOf({ costs }: Ruleset, { cost }: Action): Cost | undefined {
  return cost && find(costs, cost, 'cost');
}

/** A choice's condition on its options sees the action's own roll as under way, so that it can read that pool. */
export function aboutToRoll({ stage }: Evaluator, action: Action, scope: Scope): Scope {
  const roll = resolveRoll(stage.ruleset, action.roll);
  return roll ? within(scope, { rolling: { roll, part: 'own' } }) : scope;
}

/** Whether the action under way in `scope` can be chosen now. */
export function isLegal(evaluator: Evaluator, action: UnderWay, scope: Scope): Expr {
  const conditions: ((one: Action) => Formula | undefined)[] = [
    ({ only }) => only,
    ({ needs }) => needs,
    ({ uses }) => uses,
    (one) => costOf(evaluator.stage.ruleset, one)?.when,
    ({ when }) => when,
  ];
  let legal = TRUE;
  for (const pick of conditions) {
    legal = andThen(evaluator, legal, () =>
      total(bySibling(evaluator, action, pick, (condition) => [term(holds(evaluator, scope, condition))])),
    );
  }
  for (const status of legal === FALSE ? [] : evaluator.resolver.forbidding) {
    const held = truth(readIn(evaluator, status, [holderIn(evaluator, status.holder, scope)], scope));
    const forbidden = andThen(evaluator, held, () => holds(evaluator, scope, status.entry.forbids));
    if (forbidden !== FALSE) legal = and(legal, not(forbidden));
  }
  return legal;
}
