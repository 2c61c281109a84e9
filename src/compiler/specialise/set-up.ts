// What a program does once for each point of a sweep, before any trial.
import { keyOf } from '../../input/names.js';
import { SCENE, SUBJECTS } from '../cast.js';
import { start } from '../evaluate/counters.js';
import { entityAt, formula, holds } from '../evaluate/evaluator.js';
import { atStart, scopeOf, withRoles } from '../evaluate/scope.js';
import { holderScope } from '../evaluate/sheets.js';
import { and, atMost, equal, rounded, storable } from '../ir/algebra.js';
import { constant, FALSE, slotsIn, slotsOf, TRUE, type Expr, type Store } from '../ir/expression.js';
import { forEach } from './loops.js';
import type { Specialiser } from './specialiser.js';

export function checkRequirements(specialiser: Specialiser): void {
  const { builder, stage } = specialiser;
  const { ruleset } = stage;
  const checked = new Set<object>();
  stage.cast.entities.forEach((entity, slot) => {
    if (checked.has(entity.traits)) return;
    checked.add(entity.traits);
    const own = holderScope(
      specialiser,
      entity.kind === 'weapon' ? 'weapon' : 'self',
      atStart(scopeOf(constant(slot))),
      constant(slot),
    );
    const scope = withRoles(own, { attacker: own.self });
    const name =
      entity.kind === 'weapon'
        ? `${entityAt(specialiser, entity.owner).build}'s ${entity.name}`
        : entity.build || entity.name;
    for (const [key, { own: stated, gear }] of entity.traits.stated) {
      const { min, max } = ruleset.rules.get(key) ?? {};
      const { at } = stated ?? gear[0] ?? {};
      if (!at || (!min && !max)) continue;
      const value = formula(specialiser, { text: `${key}.written`, at }, scope);
      const within = and(
        min ? atMost(formula(specialiser, min, scope), value) : TRUE,
        max ? atMost(value, formula(specialiser, max, scope)) : TRUE,
      );
      const range =
        min && max ? `from ${min.text} to ${max.text}` : min ? `at least ${min.text}` : `at most ${max?.text}`;
      builder.require(
        and(within, equal(value, rounded('floor', value))),
        { at, message: `${key} must be a whole number, ${range}, but is {}` },
        value,
      );
    }
    for (const requirement of ruleset.requirements.values()) {
      if (SUBJECTS[keyOf(requirement.for?.text ?? 'combatants')] !== entity.kind) continue;
      const message = `${slot === SCENE ? 'this encounter' : `"${name}"`} is not allowed under "${ruleset.name}": ${requirement.about?.text ?? requirement.key}`;
      builder.require(holds(specialiser, scope, requirement.holds), { at: entity.at, message });
    }
  });
}

/** Formulas are simplified on the promise that a counter with `min: 0` is never below it. */
function requireNotNegative({ builder, stage }: Specialiser, { counter }: Store, holder: Expr, value: Expr): void {
  const stated = slotsOf(holder).flatMap((slot) => stage.cast.entities[slot].traits.stated.get(counter.key)?.own ?? []);
  const { at } = stated.find(({ text }) => !/^\d+$/.test(text)) ?? counter.entry;
  builder.require(atMost(FALSE, value), { at, message: `${counter.key} must start at 0 or more, but is {}` }, value);
}

/** Gives every counter in memory its starting value. */
export function initialise(specialiser: Specialiser): void {
  const { builder } = specialiser;
  for (const store of specialiser.stores.values()) {
    const { counter } = store;
    const set = (...holders: Expr[]): void => {
      const begin = (): Expr => start(specialiser, counter, holders);
      const value = counter.is === 'link' ? begin() : builder.whole(counter.key, counter.entry.at, begin, storable);
      if (counter.entry.min?.text === '0' && value.least < 0) requireNotNegative(specialiser, store, holders[0], value);
      if (value !== FALSE) builder.emit({ do: 'store', store, entities: holders, value });
    };
    const [rows, columns] = slotsIn(store);
    forEach(specialiser, rows, (row) =>
      columns ? forEach(specialiser, columns, (column) => set(row, column)) : set(row),
    );
  }
}
