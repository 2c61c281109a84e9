// What each name in a formula stands for, in one scope.
import { and, choice, equal, max, min, not, times, truth } from '../../formula/algebra.js';
import { constant, FALSE, NONE, slotsOf, TRUE, type Expr } from '../../formula/expression.js';
import { parseFormula } from '../../formula/parse.js';
import { keyOf, type Text } from '../../input/names.js';
import { readFlag, readNumber } from '../../input/numbers.js';
import { refuse } from '../../input/problem.js';
import { isBuiltIn, type Action, type Counter, type Formula, type Modifier, type Rule } from '../../rules/ruleset.js';
import type { Meaning, Role } from '../../rules/symbols.js';
import { SCENE } from '../cast.js';
import type { Compiler } from './compiler.js';
import { counterNamed, read, turnsLeft } from './counters.js';
import { formulaTerms, holds, someone, total, value, type Reading } from './formulas.js';
import { Uses } from './recall.js';
import { nobody, within, type Scope, type Term } from './scope.js';
import { holderOf, holderScope, isOnSheets, sheetValue } from './sheets.js';

const DEEPEST_RULE = 150;

function isUnderWay({ recall }: Compiler, { situation }: Scope, family: string): boolean {
  recall.uses |= Uses.actions;
  return situation.actions.some(({ families }) => families.has(family));
}

function applies(compiler: Compiler, modifier: Modifier, scope: Scope): Expr {
  if (modifier.action && !isUnderWay(compiler, scope, modifier.action)) return FALSE;
  if (!modifier.status) return holds(compiler, scope, modifier.when);
  const status = compiler.ruleset.statuses.get(modifier.status);
  const held = status
    ? truth(read(compiler, status, [holderOf(compiler, status.key, scope)], scope.situation.atStart))
    : FALSE;
  return held === FALSE
    ? held
    : and(
        held,
        compiler.builder.guarded(held, () => holds(compiler, scope, modifier.when)),
      );
}

function modifierTerms(compiler: Compiler, rule: Rule, level: number, scope: Scope): Term[] {
  const { builder } = compiler;
  const found: Term[] = [];
  const groups = new Map<string, Term>();
  for (const modifier of rule.modifiers.values()) {
    const active = modifier.level === level ? applies(compiler, modifier, scope) : FALSE;
    if (active === FALSE) continue;
    const parts = builder.guarded(active, () => formulaTerms(compiler, modifier.value as Formula, scope));
    const group = modifier.worst_of ?? modifier.best_of;
    const own = group || (parts.length === 1 && !parts[0].modifier) ? [{ expr: total(parts) }] : parts;
    const named = own.map((term) => ({
      ...(term.name ? term : { name: modifier.key, rule: rule.key, modifier: true }),
      expr: onlyIf(active, term.expr),
    }));
    const rival = group && groups.get(keyOf(group.text));
    if (rival)
      Object.assign(rival, { name: group.text, expr: (modifier.worst_of ? min : max)(rival.expr, named[0].expr) });
    else found.push(...named);
    if (group && !rival)
      groups.set(
        keyOf(group.text),
        Object.assign(named[0], { expr: (modifier.worst_of ? min : max)(FALSE, named[0].expr) }),
      );
  }
  return found;
}

function levelTerms(compiler: Compiler, rule: Rule, level: number, scope: Scope, holder: Expr): Term[] {
  const base =
    level === 0 && isOnSheets(compiler, rule.key)
      ? [{ expr: sheetValue(compiler, rule, scope, holder) }]
      : formulaTerms(
          compiler,
          rule.formulas[level],
          scope,
          level ? (): Term[] => levelTerms(compiler, rule, level - 1, scope, holder) : undefined,
        );
  return rule.modifiers.size ? [...base, ...modifierTerms(compiler, rule, level, scope)] : base;
}

/** An action's own reading of a rule comes before the ruleset's, and an inner step's before the action's. */
function overriddenTerms(compiler: Compiler, rule: Rule, depth: number, scope: Scope, holder: Expr): Term[] {
  for (let index = depth - 1; index >= 0; index--) {
    const override = scope.situation.actions[index].rules?.find(({ key }) => key === rule.key);
    if (override)
      return formulaTerms(compiler, override.value, scope, () => overriddenTerms(compiler, rule, index, scope, holder));
  }
  return levelTerms(compiler, rule, rule.formulas.length - 1, scope, holder);
}

function refuseCycle({ reading }: Compiler, rule: Rule): never {
  const cycle = reading.slice(Math.max(0, reading.lastIndexOf(rule)));
  const written = cycle
    .flatMap(({ formulas, modifiers }) => [...formulas, ...modifiers.values()])
    .find((one) => !isBuiltIn(one));
  const message =
    cycle.length < DEEPEST_RULE
      ? `these rules read each other in a cycle: ${[...cycle, rule].map(({ key }) => key).join(' → ')}`
      : `rules read one another deeper than the limit of ${DEEPEST_RULE} levels`;
  return refuse((written ?? rule).at, message, 'To build on the formula being replaced, write "inherited".');
}

export function ruleTerms(compiler: Compiler, rule: Rule, outer: Scope): Term[] {
  const { builder, reading, recall } = compiler;
  const { fixed, actions } = outer.situation;
  recall.consult(rule.key, outer);
  const settled = fixed.get(rule.key);
  if (settled) return [{ expr: settled, name: rule.key, rule: rule.key }];
  const holder = holderOf(compiler, rule.key, outer);
  const scope = holderScope(compiler, rule.key, outer, holder);
  return recall.value(
    rule.key,
    scope,
    () => builder.marks,
    () => {
      // A rule may read itself for someone else, as a device asks its host, so only depth shows that it never ends.
      if (reading.length >= DEEPEST_RULE) refuseCycle(compiler, rule);
      if (rule.key.startsWith('weapon.')) recall.uses |= Uses.weapon;
      recall.consult(rule.key, scope);
      reading.push(rule);
      let parts: Term[];
      try {
        parts = overriddenTerms(compiler, rule, actions.length, scope, holder);
      } finally {
        reading.pop();
      }
      const terms = builder.tracing ? itemised(rule, parts) : [{ expr: total(parts) }];
      if (rule.is === 'link') someone(compiler, terms[0].expr, rule.formulas[rule.formulas.length - 1]);
      return terms;
    },
  );
}

/** A trace opens up a sum of named things. Arithmetic on numbers and bare expressions is shown whole, under its rule. */
function itemised(rule: Rule, parts: Term[]): Term[] {
  const own = { name: rule.key, rule: rule.key };
  const unnamed = parts.filter(({ name: label }) => !label).length;
  const isStatistic =
    rule.is === 'attribute' || rule.is === 'skill' || rule.is === 'link' || (rule.is && parts.length > 1);
  if (isStatistic || parts.length > 64 || (unnamed > 0 && parts.length > 1 && !rule.modifiers.size))
    return [{ ...own, expr: total(parts) }];
  return parts.map((term) => ({ ...own, ...term }));
}

/** A rule that the engine itself asks for. The core rules define it. */
export function ruleNamed({ ruleset }: Compiler, key: string): Rule {
  return ruleset.rules.get(key) as Rule;
}

export function ask(compiler: Compiler, key: string, scope: Scope): Expr {
  return total(ruleTerms(compiler, ruleNamed(compiler, key), scope));
}

export function askWhole(compiler: Compiler, key: string, scope: Scope, what = key): Expr {
  return compiler.builder.whole(what, ruleNamed(compiler, key).at, () => ask(compiler, key, scope));
}

/** An event of the turn has no defender, so a designer's trigger that names one would do nothing. */
export function requireDefender({ triggering }: Compiler, source: Text, { defender, situation }: Scope): void {
  if (defender === nobody && triggering.length && !situation.actions.length && !isBuiltIn(source)) {
    refuse(source.at, 'there is no defender at this event', 'It happens to "self". For damage, write "to: self".');
  }
}

function roleOf({ compiler, source }: Reading, role: Role, scope: Scope): Expr {
  if (role === 'scene' || role === 'nobody') return role === 'scene' ? constant(SCENE) : nobody;
  if (role === 'side' || role === 'owner') return compiler.fact(scope.self, (entity) => entity[role]);
  if (role !== 'self') compiler.recall.uses |= Uses[role === 'item' ? 'weapon' : role];
  if (role === 'defender' && !compiler.reading.length) requireDefender(compiler, source, scope);
  if (role === 'each')
    return (
      scope.each ??
      refuse(source.at, '"each" has a meaning only under "for", or in sum(), count(), lowest() and highest()')
    );
  return scope[role === 'item' ? 'weapon' : role];
}

/** Follows the links of a name to its last part, and to the scope in which that is read. */
function follow(reading: Reading, path: string, scope: Scope): { meaning: Meaning; scope: Scope; key: string } {
  const { compiler, source } = reading;
  const { symbols } = compiler.stage;
  const meaning = symbols.get(path);
  if (meaning) return { meaning, scope, key: path };
  const { link, rest } = (symbols.follow(path) && symbols.split(path)) || symbols.refuse(path, source.at);
  const holder = total(name(reading, link, scope));
  // Where it may be a hacked gun or its owner, `.stun` is the owner's track and not the gun's `weapon.stun`.
  const kinds = slotsOf(holder).map((slot) => compiler.entity(slot).kind);
  const isWeapon = kinds.includes('weapon') && !kinds.includes('combatant');
  if (link !== 'item' && symbols.follow(`weapon.${rest}`) && (isWeapon || !symbols.follow(rest))) {
    return follow(reading, `weapon.${rest}`, { ...scope, weapon: holder });
  }
  return follow(reading, rest, holder === scope.self ? scope : { ...scope, self: holder });
}

function counterHolder(compiler: Compiler, counter: Counter, scope: Scope): Expr {
  return counter.onScene ? constant(SCENE) : holderOf(compiler, counter.key, scope);
}

function resultOf({ compiler, source }: Reading, meaning: Meaning & { is: 'result' }, { situation }: Scope): Expr {
  const roll = meaning.roll ?? situation.rolling?.roll.key;
  const results = roll ? situation.rolls.get(roll) : undefined;
  // A roll that no action opens with, such as soak, can only come after the action's own.
  const opens = ({ roll: own, against }: Action): boolean =>
    [own, against].some((one) => one && keyOf(one.text) === roll);
  const isLater = (): boolean =>
    !isBuiltIn(source) && !!situation.rolling?.part && ![...compiler.ruleset.actions.values()].some(opens);
  if (!results && !isLater()) return FALSE;
  const early = meaning.result === 'rolled' || isBuiltIn(source);
  return (
    results?.[meaning.result] ??
    (early ? FALSE : refuse(source.at, `"${roll}.${meaning.result}" is read before that roll is made`))
  );
}

function plainValue(reading: Reading, meaning: Meaning, scope: Scope): Expr {
  const { compiler, source } = reading;
  const { situation } = scope;
  if (meaning.is === 'roll_family' || meaning.is === 'result' || meaning.is === 'outcome')
    compiler.recall.uses |= Uses.rolls;
  switch (meaning.is) {
    case 'written':
    case 'added':
      return sheetValue(compiler, meaning.rule, scope, holderOf(compiler, meaning.rule.key, scope), meaning.is);
    case 'choice':
      return equal(total(ruleTerms(compiler, meaning.rule, scope)), constant(readNumber(meaning.value, 'a value')));
    case 'counter':
    case 'status':
    case 'left': {
      const { counter } = meaning;
      if (readFlag(counter.pair))
        refuse(source.at, `"${counter.key}" belongs to a pair`, `Write ${counter.key}(attacker, defender).`);
      const holders = [counterHolder(compiler, counter, scope)];
      if (meaning.is !== 'left') return read(compiler, counter, holders, situation.atStart);
      return turnsLeft(
        compiler,
        meaning.counter,
        holders,
        read(compiler, counterNamed(compiler, 'scene.clock'), [constant(SCENE)]),
      );
    }
    case 'tag':
      return compiler.fact(holderOf(compiler, meaning.key, scope), ({ traits }) => traits.tags.has(meaning.key));
    case 'action':
      return isUnderWay(compiler, scope, meaning.key) ? TRUE : FALSE;
    case 'roll_family':
      return situation.rolling?.part === meaning.key || situation.rolling?.roll.families.has(meaning.key)
        ? TRUE
        : FALSE;
    case 'result':
      return resultOf(reading, meaning, scope);
    case 'role':
      return roleOf(reading, meaning.role, scope);
    case 'outcome':
      return situation.outcome[meaning.outcome] ?? FALSE;
    case 'rehearsing':
      return compiler.rehearsing ? TRUE : FALSE;
    case 'converted':
      return compiler.fact(
        scope.self,
        ({ traits }) => (traits.system ?? compiler.ruleset.system) !== compiler.ruleset.system,
      );
    default:
      return constant(NONE);
  }
}

export function name(reading: Reading, path: string, outer: Scope): Term[] {
  const { compiler } = reading;
  const { meaning, scope, key } = follow(reading, path, outer);
  if (meaning.is === 'inherited') return reading.inherited();
  if (meaning.is === 'rule') return ruleTerms(compiler, meaning.rule, scope);
  if (meaning.is !== 'aspect') return [{ expr: plainValue(reading, meaning, scope), name: key }];
  const { rolling } = scope.situation;
  compiler.recall.uses |= Uses.rolls;
  return rolling
    ? ruleTerms(compiler, ruleNamed(compiler, `${rolling.roll.key}.${meaning.aspect}`), scope)
    : [{ expr: FALSE }];
}

/** `name(a, b)`: a pair's counter, or a rule read with `a` as the attacker and `b` as the defender. */
export function pairOf({ compiler, source }: Reading, key: string, pair: Expr[], scope: Scope): Term[] {
  const meaning = compiler.stage.symbols.get(key);
  if (meaning?.is === 'rule') {
    const fixed = new Map([...scope.situation.fixed].filter(([settled]) => settled !== key));
    const open = fixed.size < scope.situation.fixed.size ? within(scope, { fixed }) : scope;
    return ruleTerms(compiler, meaning.rule, { ...open, self: pair[0], attacker: pair[0], defender: pair[1] });
  }
  if ((meaning?.is !== 'counter' && meaning?.is !== 'status') || !readFlag(meaning.counter.pair)) {
    refuse(source.at, `"${key}" is neither a function, a rule, nor a pair's counter`);
  }
  return [{ expr: read(compiler, meaning.counter, pair, scope.situation.atStart), name: key }];
}

/** The counter or status that an effect names, and whose it is. */
export function reference(compiler: Compiler, source: Formula, outer: Scope): { counter: Counter; holders: Expr[] } {
  const reading = { compiler, source, inherited: (): Term[] => [] };
  const syntax = parseFormula(source);
  const { meaning, scope } = follow(reading, syntax.is === 'name' || syntax.is === 'call' ? syntax.name : '', outer);
  if (meaning.is !== 'counter' && meaning.is !== 'status')
    refuse(source.at, `"${source.text}" is not a counter or status`);
  const pair =
    syntax.is === 'call' ? syntax.args.map((arg) => someone(compiler, value(reading, arg, scope), source)) : undefined;
  return { counter: meaning.counter, holders: pair ?? [counterHolder(compiler, meaning.counter, scope)] };
}

/** Whether an entity is still in the encounter. */
export function isStanding(compiler: Compiler, self: Expr, scope: Scope): Expr {
  return not(read(compiler, counterNamed(compiler, 'out'), [self], scope.situation.atStart));
}

function onlyIf(condition: Expr, amount: Expr): Expr {
  return amount.op === 'const' ? times(condition, amount) : choice(condition, amount, FALSE);
}
