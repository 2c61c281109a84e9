// What each name in a formula comes to, in one scope.
import { keyOf } from '../../input/names.js';
import { readNumber } from '../../input/numbers.js';
import { refuse } from '../../input/problem.js';
import { isBuiltIn, type Action, type Formula, type Rule } from '../../language/ruleset.js';
import type { Meaning, Role } from '../../language/symbols.js';
import { equal } from '../ir/algebra.js';
import {
  ANY_NUMBER,
  ANY_WHOLE,
  constant,
  FALSE,
  NONE,
  slotsOf,
  TRUE,
  TRUTH,
  variable,
  type Expr,
} from '../ir/expression.js';
import type { ResolvedCounter } from '../resolve/counters.js';
import type { Name, Path } from '../resolve/formulas.js';
import { readIn, turnsLeft } from './counters.js';
import { entityAt, fact, total, type Evaluator } from './evaluator.js';
import { Uses } from './recall.js';
import { ruleTerms } from './rules.js';
import { nobody, scene, term, unfixing, withRoles, type Scope, type Term } from './scope.js';
import { holderIn, sheetValue } from './sheets.js';
import { isUnderWay } from './siblings.js';
import { byVersion } from './versions.js';

/** The formula being read. */
export interface Reading {
  evaluator: Evaluator;
  source: Formula;
  inherited: () => Term[];
  /** Arithmetic on `none` is an error here. */
  needsNumbers: boolean;
}

/** An event of the turn has no defender, so a designer's trigger that names one would do nothing. */
function requireDefender({ evaluator, source }: Reading, { defender, situation }: Scope): void {
  const isTurnEvent = situation.triggers.length && !situation.actions.length && !evaluator.reading.length;
  if (defender === nobody && isTurnEvent && !isBuiltIn(source))
    refuse(source.at, 'there is no defender at this event', 'It happens to "self". For damage, write "to: self".');
}

function roleOf(reading: Reading, role: Role, scope: Scope): Expr {
  const { evaluator, source } = reading;
  if (role === 'scene' || role === 'nobody') return role === 'scene' ? scene : nobody;
  if (role === 'side' || role === 'owner') return fact(evaluator, scope.self, (entity) => entity[role]);
  if (role === 'self') return scope.self;
  const part = role === 'item' ? 'weapon' : role;
  evaluator.recall.uses |= Uses[part];
  if (role === 'defender') requireDefender(reading, scope);
  return (
    scope[part] ??
    refuse(source.at, '"each" has a meaning only under "for", or in sum(), count(), lowest() and highest()')
  );
}

/** Follows the links of a name to its last part, and to the scope in which that is read. */
export function follow(reading: Reading, path: Path, scope: Scope): [Name, Scope] {
  const { evaluator, source } = reading;
  if (path.is === 'name') return [path, scope];
  if (path.is === 'unknown') return evaluator.stage.symbols.refuse(path.name, source.at);
  const { link, plain, ofWeapon } = path;
  const holder = total(pathTerms(reading, link, scope));
  // Where it may be a hacked gun or its owner, `.stun` is the owner's track and not the gun's `weapon.stun`.
  const isWeapon = (): boolean => {
    const kinds = slotsOf(holder).map((slot) => entityAt(evaluator, slot).kind);
    return kinds.includes('weapon') && !kinds.includes('combatant');
  };
  if (ofWeapon && (!plain || isWeapon())) return follow(reading, ofWeapon, withRoles(scope, { weapon: holder }));
  return follow(reading, plain as Path, holder === scope.self ? scope : withRoles(scope, { self: holder }));
}

function isEverRolled({ facts, recall }: Evaluator, family: string): boolean {
  recall.grounds?.add(family);
  return facts.rolls.has(family);
}

function resultOf({ evaluator, source }: Reading, meaning: Meaning & { is: 'result' }, { situation }: Scope): Expr {
  if (situation.moment === 'any')
    return !meaning.roll || isEverRolled(evaluator, meaning.roll) ? variable(ANY_WHOLE) : FALSE;
  const roll = meaning.roll ?? situation.rolling?.roll.key;
  const results = roll ? situation.rolls.get(roll) : undefined;
  // A roll that no action opens with, such as soak, can only come after the action's own.
  const opens = ({ roll: own, against }: Action): boolean =>
    [own, against].some((one) => one && keyOf(one.text) === roll);
  const isLater = (): boolean =>
    !isBuiltIn(source) && !!situation.rolling?.part && ![...evaluator.stage.ruleset.actions.values()].some(opens);
  if (!results && !isLater()) return FALSE;
  const early = meaning.result === 'rolled' || isBuiltIn(source);
  return (
    results?.[meaning.result] ??
    (early ? FALSE : refuse(source.at, `"${roll}.${meaning.result}" is read before that roll is made`))
  );
}

function isRolling(evaluator: Evaluator, family: string, { situation: { rolling, moment } }: Scope): Expr {
  if (moment === 'any') return isEverRolled(evaluator, family) ? variable(TRUTH) : FALSE;
  return rolling?.part === family || rolling?.roll.families.has(family) ? TRUE : FALSE;
}

function counterValue({ evaluator, source }: Reading, { meaning, counter: known }: Name, scope: Scope): Expr {
  const counter = known as ResolvedCounter;
  if (counter.pair)
    refuse(source.at, `"${counter.key}" belongs to a pair`, `Write ${counter.key}(attacker, defender).`);
  const holders = [holderIn(evaluator, counter.holder, scope)];
  return meaning.is === 'left' ? turnsLeft(evaluator, counter, holders) : readIn(evaluator, counter, holders, scope);
}

function plainValue(reading: Reading, name: Name, scope: Scope): Expr {
  const { evaluator, source } = reading;
  const { ruleset, cast } = evaluator.stage;
  const { meaning, holder } = name;
  switch (meaning.is) {
    case 'counter':
    case 'status':
    case 'left':
      return counterValue(reading, name, scope);
    case 'tag':
      evaluator.consulted.tags.add(meaning.key);
      return fact(evaluator, holderIn(evaluator, holder, scope), ({ traits }) => traits.tags.has(meaning.key));
    case 'action':
      return isUnderWay(evaluator, scope, meaning.key);
    case 'role':
      return roleOf(reading, meaning.role, scope);
    case 'written':
    case 'added': {
      const [part, entity] = [meaning.is, holderIn(evaluator, holder, scope)];
      return total(
        byVersion(evaluator, meaning.rule, (rule) => [term(sheetValue(evaluator, rule, scope, entity, part))]),
      );
    }
    case 'choice':
      return equal(total(ruleTerms(evaluator, meaning.rule, scope)), constant(readNumber(meaning.value, 'a value')));
    case 'roll_family':
      evaluator.recall.uses |= Uses.rolls;
      return isRolling(evaluator, meaning.key, scope);
    case 'result':
      evaluator.recall.uses |= Uses.rolls;
      return resultOf(reading, meaning, scope);
    case 'outcome':
      evaluator.recall.uses |= Uses.rolls;
      return scope.situation.moment === 'any' ? variable() : (scope.situation.outcome[meaning.outcome] ?? FALSE);
    case 'combatant':
      return constant(cast.find({ text: name.key, at: source.at }));
    case 'converted':
      return fact(
        evaluator,
        scope.self,
        ({ traits }) => !traits.converts && (traits.system ?? ruleset.system) !== ruleset.system,
      );
    default:
      return constant(NONE);
  }
}

/** In the defender's own roll self is the defender, so a rule that compares the two would compare it with itself. */
function requireRightSide({ evaluator, source }: Reading, rule: Rule, scope: Scope): void {
  const { self, attacker, defender, situation } = scope;
  const isDefending = self === defender && self !== attacker && situation.rolling && situation.moment === 'now';
  if (!isDefending || isBuiltIn(source) || situation.fixed.has(rule.key)) return;
  if (evaluator.reading.includes(rule) || !evaluator.resolver.isForAttacker(rule)) return;
  refuse(
    source.at,
    `${rule.key} compares an attacker with the defender, and here it would be worked out for the defender`,
    `Write "attacker.${rule.key}".`,
  );
}

/** `roll.pool` and the like: that rule of the roll under way. */
function aspectTerms(evaluator: Evaluator, aspect: string, scope: Scope): Term[] {
  const { rolling, moment } = scope.situation;
  evaluator.recall.uses |= Uses.rolls;
  if (moment === 'any') return [term(variable(ANY_NUMBER))];
  if (!rolling) return [term(FALSE)];
  return ruleTerms(evaluator, evaluator.stage.ruleset.rules.get(`${rolling.roll.key}.${aspect}`) as Rule, scope);
}

export function pathTerms(reading: Reading, path: Path, outer: Scope): Term[] {
  let name = path;
  let scope = outer;
  if (name.is !== 'name') [name, scope] = follow(reading, path, outer);
  const { meaning } = name;
  if (meaning.is === 'rule') {
    if (name === path) requireRightSide(reading, meaning.rule, scope);
    return ruleTerms(reading.evaluator, meaning.rule, scope, reading.source);
  }
  if (meaning.is === 'inherited') return reading.inherited();
  if (meaning.is === 'aspect') return aspectTerms(reading.evaluator, meaning.aspect, scope);
  return [term(plainValue(reading, name, scope), name.key)];
}

/** `name(a, b)`: a pair's counter, or a rule read with `a` as the attacker and `b` as the defender. */
export function pairTerms({ evaluator, source }: Reading, path: Path, pair: Expr[], scope: Scope): Term[] {
  if (path.is === 'name' && path.meaning.is === 'rule') {
    const turned = withRoles(unfixing(scope, path.key), { self: pair[0], attacker: pair[0], defender: pair[1] });
    return ruleTerms(evaluator, path.meaning.rule, turned, source);
  }
  if (path.is !== 'name' || !path.counter?.pair)
    refuse(source.at, `"${source.text}" calls what is neither a function, a rule, nor a pair's counter`);
  return [term(readIn(evaluator, path.counter, pair, scope), path.key)];
}
