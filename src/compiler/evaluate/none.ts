// `none` is a bound that nothing reaches, kept as a very large number. In arithmetic it would pass for that number.
import type { Formula } from '../../language/ruleset.js';
import { and, choice, or } from '../ir/algebra.js';
import { constant, failure, FALSE, NONE, perEntity, type Expr } from '../ir/expression.js';
import { revalued, type Term } from './scope.js';

/** A limit of `none` with a bonus or penalty is still no limit. */
const NEAR = 1_000;
const isNear = (value: number): number => Number(Math.abs(value - NONE) <= NEAR);

function whenNone(expr: Expr, known: Map<Expr, Expr>): Expr {
  if (expr.most < NONE - NEAR) return FALSE;
  const each = (parts: readonly Expr[]): Expr[] => parts.map((part) => whenNone(part, known));
  let found = known.get(expr);
  if (found) return found;
  if (expr.op === 'const') found = constant(isNear(expr.value));
  else if (expr.op === 'lookup') found = perEntity(expr.args[0], (_, index) => isNear(expr.values[index]));
  else if (expr.op === 'if') found = choice(expr.args[0], ...(each(expr.args.slice(1)) as [Expr, Expr]));
  else if (expr.op === 'min') found = and(...each(expr.args));
  else if (expr.op === 'max') found = or(...each(expr.args));
  else if (expr.op === 'sum')
    found = or(constant(isNear(expr.constant)), ...each(expr.args.filter((_, index) => expr.weights[index] > 0)));
  known.set(expr, (found ??= FALSE));
  return found;
}

/** These terms, made to fail wherever one of them is `none`. */
export function refusingNone(terms: Term[], { text, at }: Formula): Term[] {
  return terms.map((term) => {
    const isNone = whenNone(term.expr, new Map());
    if (isNone === FALSE) return term;
    const problem = {
      at,
      message: `"${text}" counts with a value that is "none" here, which means no limit and is not a number`,
      hint: 'Give it a number, cap it with min(), or test it first, as in if(x == none, 0, x).',
    };
    return revalued(term, choice(isNone, failure(problem, FALSE), term.expr));
  });
}
