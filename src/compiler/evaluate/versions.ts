// Reads a rule that differs between the variants which one program plays.
import { remember } from '../../input/remember.js';
import type { Rule } from '../../language/ruleset.js';
import { choice } from '../ir/algebra.js';
import { entityBounds, FALSE, isAmong, parameter, type Expr } from '../ir/expression.js';
import { total, type Evaluator } from './evaluator.js';
import { revalued, term, type Term } from './scope.js';

/** The variant in force has the first place in the memory for parameters. */
function variantIn({ standIns }: Evaluator, versions: readonly Rule[]): Expr {
  return remember(standIns, 'variant', () => parameter(0, entityBounds([...versions.keys()])));
}

export function byVersion(evaluator: Evaluator, rule: Rule, read: (version: Rule) => Term[]): Term[] {
  const { versions } = rule;
  if (!versions) return read(rule);
  evaluator.consulted.versions.add(versions);
  const readings = [...new Set(versions)].map((version) => {
    const variants = versions.flatMap((one, variant) => (one === version ? variant : []));
    const when = isAmong(variantIn(evaluator, versions), variants);
    return { when, terms: evaluator.marks.guarded(when, () => read(version)) };
  });
  const [first, ...others] = readings;
  // A trace shows the terms of the version that is in force.
  if (evaluator.itemises && readings.some(({ terms }) => terms.length > 1 || terms[0]?.name !== first.terms[0]?.name))
    return readings.flatMap(({ when, terms }) => terms.map((one) => revalued(one, choice(when, one.expr, FALSE))));
  const expr = others.reduce((rest, { when, terms }) => choice(when, total(terms), rest), total(first.terms));
  return [first.terms.length ? revalued(first.terms[0], expr) : term(expr)];
}
