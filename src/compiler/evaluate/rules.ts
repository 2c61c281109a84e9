// Works out a rule in one scope: its formulas, what actions put in their place, and its modifiers.
import { LIMITS } from '../../input/limits.js';
import { keyOf } from '../../input/names.js';
import { refuse } from '../../input/problem.js';
import { contractRule, type ContractName } from '../../language/contract.js';
import { isBuiltIn, type Action, type Formula, type Modifier, type Rule } from '../../language/ruleset.js';
import type { TermLabel } from '../../runtime/program.js';
import { choice, equal, max, min, times, truth } from '../ir/algebra.js';
import { ANY_NUMBER, entityBounds, failure, FALSE, hull, TRUE, anyOf, type Expr } from '../ir/expression.js';
import { readIn } from './counters.js';
import { andThen, entityAt, holds, someone, total, type Evaluator } from './evaluator.js';
import { refusingNone } from './none.js';
import { Uses } from './recall.js';
import { revalued, term, UNBOUND, unfixing, type Scope, type Term } from './scope.js';
import { holderIn, holderScope, isOnSheets, sheetValue } from './sheets.js';
import { bySibling, isUnderWay } from './siblings.js';
import { byVersion } from './versions.js';

function applies(evaluator: Evaluator, { action, status, when }: Modifier, scope: Scope): Expr {
  let carried = action ? isUnderWay(evaluator, scope, action) : TRUE;
  if (status) {
    const entry = evaluator.stage.ruleset.statuses.get(status);
    const counter = entry && evaluator.resolver.counter(entry);
    carried = counter ? truth(readIn(evaluator, counter, [holderIn(evaluator, counter.holder, scope)], scope)) : FALSE;
  }
  return when ? andThen(evaluator, carried, () => holds(evaluator, scope, when)) : carried;
}

export function onlyIf(condition: Expr, amount: Expr): Expr {
  return amount.op === 'const' ? times(condition, amount) : choice(condition, amount, FALSE);
}

function modifierTerms(evaluator: Evaluator, rule: Rule, level: number, scope: Scope): Term[] {
  const found: Term[] = [];
  const groups = new Map<string, Term>();
  for (const modifier of rule.modifiers.values()) {
    const active = modifier.level === level ? applies(evaluator, modifier, scope) : FALSE;
    if (active === FALSE) continue;
    const source = modifier.value as Formula;
    let parts = evaluator.marks.guarded(active, () => evaluator.terms(source, scope));
    if (!rule.bound && !isBuiltIn(source)) parts = refusingNone(parts, source);
    const group = modifier.worst_of ?? modifier.best_of;
    const own = group || (parts.length === 1 && !parts[0].modifier) ? [term(total(parts))] : parts;
    const named = own.map((one) => {
      const expr = onlyIf(active, one.expr);
      return one.name ? revalued(one, expr) : term(expr, modifier.key, rule.key, true);
    });
    const rival = group && groups.get(keyOf(group.text));
    const extreme = modifier.worst_of ? min : max;
    if (rival) Object.assign(rival, { name: group.text, expr: extreme(rival.expr, named[0].expr) });
    else found.push(...named);
    if (group && !rival)
      groups.set(keyOf(group.text), Object.assign(named[0], { expr: extreme(FALSE, named[0].expr) }));
  }
  return found;
}

function levelTerms(evaluator: Evaluator, rule: Rule, level: number, scope: Scope, holder: Expr): Term[] {
  const beneath = level ? (): Term[] => levelTerms(evaluator, rule, level - 1, scope, holder) : undefined;
  const base =
    level === 0 && isOnSheets(evaluator, rule.key)
      ? [term(sheetValue(evaluator, rule, scope, holder))]
      : evaluator.terms(rule.formulas[level], scope, beneath);
  return rule.modifiers.size ? [...base, ...modifierTerms(evaluator, rule, level, scope)] : base;
}

/** An action's own reading of a rule comes before the ruleset's, and an inner step's before the action's. */
function overriddenTerms(evaluator: Evaluator, rule: Rule, depth: number, scope: Scope, holder: Expr): Term[] {
  if (depth === 0) return levelTerms(evaluator, rule, rule.formulas.length - 1, scope, holder);
  const beneath = (): Term[] => overriddenTerms(evaluator, rule, depth - 1, scope, holder);
  const overrideOf = ({ rules }: Action): Formula | undefined => rules?.find(({ key }) => key === rule.key)?.value;
  return bySibling(evaluator, scope.situation.actions[depth - 1], overrideOf, (override) =>
    override ? evaluator.terms(override, scope, beneath) : beneath(),
  );
}

function designersFormulaIn(rules: readonly Rule[]): Pick<Formula, 'at'> | undefined {
  return rules
    .flatMap((rule) => rule.versions ?? rule)
    .flatMap(({ formulas, modifiers }) => [...formulas, ...modifiers.values()])
    .find((one) => !isBuiltIn(one));
}

function refuseCycle({ reading }: Evaluator, rule: Rule): never {
  const cycle = reading.slice(Math.max(0, reading.lastIndexOf(rule)));
  const message =
    cycle.length < LIMITS.ruleLevels
      ? `these rules read each other in a cycle: ${[...cycle, rule].map(({ key }) => key).join(' → ')}`
      : `rules read one another deeper than the limit of ${LIMITS.ruleLevels} levels`;
  const { at } = designersFormulaIn(cycle) ?? rule;
  return refuse(at, message, 'To build on the formula being replaced, write "inherited".');
}

/** A trace opens up a sum of named things. Arithmetic on numbers and bare expressions is shown whole, under its rule. */
function itemised(rule: Rule, parts: Term[]): Term[] {
  const { key } = rule;
  const unnamed = parts.filter(({ name: label }) => !label).length;
  const isStatistic =
    rule.is === 'attribute' || rule.is === 'skill' || rule.is === 'link' || (rule.is && parts.length > 1);
  if (isStatistic || parts.length > 128 || (unnamed > 0 && parts.length > 1 && !rule.modifiers.size))
    return [term(total(parts), key, key)];
  return parts.map((one) => term(one.expr, one.name ?? key, one.rule ?? key, one.modifier));
}

/** Anything at all that a rule could come to. */
function unknownValue({ stage }: Evaluator, rule: Rule): Expr {
  return anyOf(rule.is === 'link' ? entityBounds([...stage.cast.entities.keys()]) : ANY_NUMBER);
}

function workOut(evaluator: Evaluator, rule: Rule, scope: Scope, holder: Expr, isRebound: boolean): Term[] {
  const { reading, recall } = evaluator;
  const { moment, actions } = scope.situation;
  // What breaks a cycle may be the moment, which a survey does not know.
  if (moment === 'any' && reading.filter((outer) => outer === rule).length > 3)
    return [term(unknownValue(evaluator, rule))];
  // A rule may read itself for someone else, as a device asks its host, so only depth shows that it never ends.
  if (reading.length >= LIMITS.ruleLevels) refuseCycle(evaluator, rule);
  if (rule.holder === 'weapon') recall.uses |= Uses.weapon;
  if (isRebound) recall.uses |= Uses.actions | Uses.fixed;
  reading.push(rule);
  try {
    const terms = byVersion(evaluator, rule, (own) => {
      const parts = overriddenTerms(evaluator, own, isRebound && moment !== 'any' ? actions.length : 0, scope, holder);
      return evaluator.itemises ? itemised(own, parts) : [term(total(parts))];
    });
    if (rule.is === 'link') someone(evaluator, terms[0].expr, rule.formulas[rule.formulas.length - 1]);
    return terms;
  } finally {
    reading.pop();
  }
}

/** The terms, made to fail for an entity that has no such thing. */
function whereItExists(
  evaluator: Evaluator,
  rule: Rule,
  scope: Scope,
  reader: Formula | undefined,
  terms: Term[],
): Term[] {
  const exists = holds(evaluator, scope, rule.existsFor);
  if (exists === TRUE) return terms;
  const written = reader && !isBuiltIn(reader) ? reader : designersFormulaIn(evaluator.reading.toReversed());
  const problem = {
    at: (written ?? entityAt(evaluator, scope.self.most)).at,
    message: `{who} has no ${rule.key}, but ${reader ? `"${reader.text}"` : 'a rule'} reads it`,
    hint: `It exists only where this holds: ${rule.existsFor?.text}. Test that first, with if().`,
  };
  return [term(choice(exists, total(terms), failure(problem, scope.self)), rule.key, rule.key)];
}

/** `reader` is the formula that asks for it, if any. */
export function ruleTerms(evaluator: Evaluator, rule: Rule, outer: Scope, reader?: Formula): Term[] {
  const { recall, facts } = evaluator;
  const { key } = rule;
  const { fixed, moment } = outer.situation;
  const rebound = facts.rebound.get(key);
  if (rebound) recall.uses |= Uses.fixed;
  const settled = fixed.size ? fixed.get(key) : undefined;
  if (settled) {
    recall.uses |= Uses.fixed;
    recall.grounds?.add(key);
    if (!outer.situation.perhapsUnbound.includes(settled)) return [term(settled, key, key)];
    const usual = total(ruleTerms(evaluator, rule, unfixing(outer, key), reader));
    return [term(choice(equal(settled, UNBOUND), usual, settled), key, key)];
  }
  const holder = holderIn(evaluator, rule.holder, outer);
  const scope = holderScope(evaluator, rule.holder, outer, holder);
  const terms = recall.value(key, scope, () => workOut(evaluator, rule, scope, holder, !!rebound));
  if (rebound && moment === 'any') {
    // It may have been fixed for other roles than these, so it equals nothing else.
    recall.uses |= Uses.attacker | Uses.defender | Uses.weapon | Uses.each;
    return [term(anyOf(hull(total(terms), rebound)))];
  }
  return rule.existsFor ? whereItExists(evaluator, rule, scope, reader, terms) : terms;
}

/** A rule that the engine itself asks for. */
export function ask(evaluator: Evaluator, name: ContractName<'rules'>, scope: Scope): Expr {
  return total(ruleTerms(evaluator, contractRule(evaluator.stage.ruleset, name), scope));
}

export function labelled(terms: Term[]): { labels: TermLabel[]; values: Expr[] } {
  const shown = terms.filter(({ expr }) => expr !== FALSE);
  return {
    labels: shown.map(({ name = '', rule = '', modifier }) => ({ name, rule, modifier })),
    values: shown.map(({ expr }) => expr),
  };
}
