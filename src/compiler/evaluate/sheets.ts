// Reads what sheets state. A role can stand for many entities, so each answer is one expression that serves them all.
import { remember } from '../../input/remember.js';
import type { Holder } from '../../language/holder.js';
import type { Formula, Rule } from '../../language/ruleset.js';
import type { Entity, Stated } from '../cast.js';
import { choice, max, plus } from '../ir/algebra.js';
import { constant, FALSE, isAmong, narrow, perEntity, slotsOf, type Expr } from '../ir/expression.js';
import type { ResolvedCounter } from '../resolve/counters.js';
import type { Stage } from '../stage.js';
import { entityAt, fact, formula, type Evaluator } from './evaluator.js';
import { Uses } from './recall.js';
import { scene, withRoles, type Scope } from './scope.js';

/** The entity that holds something, in this scope. */
export function holderIn(evaluator: Evaluator, holder: Holder, scope: Scope): Expr {
  if (holder === 'self') return scope.self;
  if (holder === 'scene') return scene;
  if (holder === 'side') return fact(evaluator, scope.self, ({ side }) => side);
  evaluator.recall.uses |= Uses[holder];
  return scope[holder];
}

const owners = new WeakMap<Expr, Expr>();

function ownerOf(evaluator: Evaluator, weapon: Expr): Expr {
  // A constant is shared by every encounter, so nothing can be remembered about it.
  if (weapon.op === 'const') return constant(entityAt(evaluator, weapon.value).owner);
  let found = owners.get(weapon);
  if (!found) owners.set(weapon, (found = fact(evaluator, weapon, ({ owner }) => owner)));
  return found;
}

/** The scope for a holder's own formulas. In a weapon's, self is whoever carries it. */
export function holderScope(evaluator: Evaluator, holder: Holder, scope: Scope, entity: Expr): Scope {
  if (holder !== 'weapon') return entity === scope.self ? scope : withRoles(scope, { self: entity });
  const self = ownerOf(evaluator, entity);
  return entity === scope.weapon && self === scope.self ? scope : withRoles(scope, { weapon: entity, self });
}

export function groupBy<K>(evaluator: Evaluator, entity: Expr, keyOf: (entity: Entity) => K): Map<K, number[]> {
  const groups = new Map<K, number[]>();
  for (const slot of slotsOf(entity)) remember(groups, keyOf(entityAt(evaluator, slot)), () => []).push(slot);
  return groups;
}

/** Reads each group of entities its own way, and joins the answers into one table wherever they are fixed. */
function byGroup<K>(
  evaluator: Evaluator,
  entity: Expr,
  keyOf: (entity: Entity) => K,
  read: (key: K, member: Expr) => Expr,
): Expr {
  const groups = groupBy(evaluator, entity, keyOf);
  if (groups.size === 1) return read([...groups.keys()][0], entity);
  const { marks } = evaluator;
  const fixed = new Map<number, number>();
  const live = new Map<Expr, number[]>();
  for (const [key, slots] of groups) {
    const member = narrow(entity, slots);
    const from = marks.list.length;
    const value = read(key, member);
    marks.restrict(from, (holds) => choice(isAmong(entity, slots), holds, FALSE));
    if (value.op === 'const') slots.forEach((slot) => fixed.set(slot, value.value));
    else if (value.op === 'lookup' && value.args[0] === member)
      slots.forEach((slot, at) => fixed.set(slot, value.values[at]));
    else live.set(value, [...(live.get(value) ?? []), ...slots]);
  }
  const [filler] = fixed.values();
  let joined = fixed.size ? perEntity(entity, (slot) => fixed.get(slot) ?? filler) : undefined;
  for (const [value, slots] of live) joined = joined ? choice(isAmong(entity, slots), value, joined) : value;
  return joined as Expr;
}

function written(evaluator: Evaluator, stated: Stated | undefined, scope: Scope, byDefault: () => Expr): Expr {
  const { own, gear = [] } = stated ?? {};
  if (stated) evaluator.consulted.stated.add(stated);
  const best = (): Expr =>
    gear.length ? gear.map((value) => formula(evaluator, value, scope, byDefault)).reduce(max) : byDefault();
  return own ? formula(evaluator, own, scope, best) : best();
}

function added(evaluator: Evaluator, stated: Stated | undefined, scope: Scope): Expr {
  return plus(...(stated?.adds ?? []).map((bonus) => formula(evaluator, bonus, scope, () => FALSE)));
}

export function conversionOf({ ruleset }: Stage, { traits }: Entity, key: string): Formula | undefined {
  const { system, converts } = traits;
  return system && (converts?.has(key) ?? true)
    ? ruleset.conversions.get(`${system}_to_${ruleset.system}`)?.get(key)
    : undefined;
}

/** Whether any sheet or conversion has a say in this rule. */
export function isOnSheets(evaluator: Evaluator, key: string): boolean {
  if (evaluator.stage.cast.states(key)) return true;
  for (const formulas of evaluator.stage.ruleset.conversions.values()) if (formulas.has(key)) return true;
  return false;
}

/** A rule before any modifier or house rule: as written, plus gear, converted to the system being run. */
export function sheetValue(
  evaluator: Evaluator,
  rule: Rule,
  scope: Scope,
  holder: Expr,
  part?: 'written' | 'added',
): Expr {
  const { key } = rule;
  const plain = {};
  const groupOf = (entity: Entity): object => {
    const { traits } = entity;
    return traits.stated.has(key) || traits.overrides.has(key)
      ? traits
      : (conversionOf(evaluator.stage, entity, key) ?? plain);
  };
  return byGroup(evaluator, holder, groupOf, (_, member) => {
    const entity = entityAt(evaluator, slotsOf(member)[0]);
    const own = holderScope(evaluator, rule.holder, scope, member);
    const stated = entity.traits.stated.get(key);
    if (part === 'added') return added(evaluator, stated, own);
    const base = (): Expr => written(evaluator, stated, own, () => formula(evaluator, rule.formulas[0], own));
    if (part === 'written') return base();
    const total = (): Expr => plus(base(), added(evaluator, stated, own));
    const conversion = conversionOf(evaluator.stage, entity, key);
    const converted = (): Expr => (conversion ? formula(evaluator, conversion, own, total) : total());
    const override = entity.traits.overrides.get(key);
    return override ? formula(evaluator, override, own, converted) : converted();
  });
}

/** A counter's value before the trial: what the encounter or sheet says, or else its own `start`. */
export function startingValue(evaluator: Evaluator, counter: ResolvedCounter, scope: Scope, holder: Expr): Expr {
  const { key } = counter;
  const { start } = counter.entry;
  const { cast } = evaluator.stage;
  const link = counter.is === 'link';
  const groupOf = ({ links, starts, traits }: Entity): number | Stated | undefined =>
    links.get(key) ?? starts.get(key) ?? traits.stated.get(key);
  return byGroup(evaluator, holder, groupOf, (stated, member) => {
    if (typeof stated === 'number') return constant(stated);
    if (link && stated?.own) return constant(cast.find(stated.own));
    const own = holderScope(evaluator, counter.holder, scope, member);
    const byDefault = (): Expr => (start ? formula(evaluator, start, own) : FALSE);
    return link ? byDefault() : plus(written(evaluator, stated, own, byDefault), added(evaluator, stated, own));
  });
}
