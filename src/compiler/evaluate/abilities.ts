// What each build can ever do, whatever happens in the encounter.
import { keyOf, refuseUnknown, type Text } from '../../input/names.js';
import { refuse } from '../../input/problem.js';
import { remember } from '../../input/remember.js';
import { spelledOut } from '../../language/patch.js';
import type { Action, Formula } from '../../language/ruleset.js';
import { NOBODY } from '../cast.js';
import { constant, FALSE, slotsOf, type Expr } from '../ir/expression.js';
import { choosesWeapon, type ActionLine, type ChoiceLine, type Line } from '../resolve/tactics.js';
import { armedTroop, entityAt, fact, holds, type Evaluator } from './evaluator.js';
import { atStart, during, nobody, scopeOf, type Scope } from './scope.js';

/** One weapon of each of those who may be self, and whether that one can do what is asked of it. */
interface Armed {
  weapon: Expr;
  able: Expr;
}

/** One option of a choice. `weapon` is a place in its owner's list, where the option brings one, and -1 is no weapon. */
export interface Option {
  line?: Line;
  weapon?: number;
}

export class Abilities {
  private readonly known = new Map<Action, Map<number, boolean>>();
  private readonly menus = new Map<ChoiceLine, Map<number, Option[]>>();
  private readonly armedMenus = new Map<ChoiceLine, Map<number, Option[]>>();

  /** The evaluator need know nothing of what is written. */
  constructor(private readonly evaluator: Evaluator) {}

  /** Whether a condition can hold at the start. */
  canHold(scope: Scope, read: (evaluator: Evaluator, scope: Scope) => Expr): boolean {
    return this.evaluator.marks.aside(() => read(this.evaluator, atStart(scope))) !== FALSE;
  }

  /** Whether this can hold of an action, for a combatant with a weapon. */
  fits(condition: Formula | undefined, action: Action, self: number, weapon = NOBODY): boolean {
    if (!condition) return true;
    const scope = during(scopeOf(constant(self), nobody, constant(weapon)), action);
    return this.canHold(scope, (evaluator, start) => holds(evaluator, start, condition));
  }

  /** A reaction's weapon is that of the action which it reacts to, so it is not asked for. */
  can(action: Action, self: number, weapon = NOBODY): boolean {
    const known = remember(this.known, action, () => new Map<number, boolean>());
    return remember(known, armedTroop(this.evaluator, self, weapon), () => {
      const { only, needs, uses, reacts } = action;
      return [only, needs, reacts ? undefined : uses].every((condition) => this.fits(condition, action, self, weapon));
    });
  }

  /** The weapons that an action can be taken with: the one named, or else all that allow it. Nobody, if it needs none. */
  weaponsFor(action: Action, self: Expr, wanted?: Text): Armed[] {
    const { evaluator } = this;
    const armed = (weaponOf: (slot: number) => number): Armed => ({
      weapon: fact(evaluator, self, (_, slot) => weaponOf(slot)),
      able: fact(
        evaluator,
        self,
        (_, slot) => (!action.uses || !!weaponOf(slot)) && this.can(action, slot, weaponOf(slot)),
      ),
    });
    const most = Math.max(...slotsOf(self).map((slot) => entityAt(evaluator, slot).weapons.length));
    const each = (): Armed[] =>
      Array.from({ length: most }, (_, index) => armed((slot) => entityAt(evaluator, slot).weapons[index] ?? NOBODY));
    const all = wanted
      ? [armed((slot) => this.weaponNamed(slot, wanted))]
      : action.uses
        ? each()
        : [armed(() => NOBODY)];
    return all.filter(({ able }) => able !== FALSE);
  }

  weaponNamed(self: number, name: Text): number {
    const { weapons, build } = entityAt(this.evaluator, self);
    const keys = weapons.map((slot) => keyOf(entityAt(this.evaluator, slot).name));
    return weapons[keys.indexOf(keyOf(name.text))] ?? refuseUnknown(`weapon of ${build}`, name, keys);
  }

  /** The options that a combatant has in a choice. `weapon` is the one already chosen, if one has been. */
  optionsOf(line: ChoiceLine, self: number, weapon?: number): Option[] {
    const menus = weapon === undefined ? this.menus : this.armedMenus;
    const known = remember(menus, line, () => new Map<number, Option[]>());
    return remember(known, armedTroop(this.evaluator, self, weapon ?? NOBODY), () => {
      const listed = line.lines.filter(
        (one) =>
          one.is !== 'action' || weapon || this.weaponsFor(one.action, constant(self), one.tactic.weapon).length > 0,
      );
      const offered = line.candidates.flatMap((candidate) => this.waysToTake(line, candidate, self, weapon));
      if (!choosesWeapon(line)) return [...listed.map((one) => ({ line: one })), ...offered];
      return [...new Set(offered.map((option) => option.weapon ?? -1))]
        .sort((a, b) => a - b)
        .map((index) => ({ weapon: index }));
    });
  }

  /** The actions that make a weapon, or none, an option in a choice of weapon. */
  attacksWith(line: ChoiceLine, self: number, weapon: number): Action[] {
    const allows = (candidate: ActionLine): boolean =>
      !candidate.action.uses === !weapon && this.waysToTake(line, candidate, self, weapon).length > 0;
    return line.candidates.filter(allows).map(({ action }) => action);
  }

  refuse(action: Action, self: Expr, name: Text): never {
    const needs = [action.needs, action.uses].flatMap((condition) => (condition ? [spelledOut(condition)] : []));
    const { build } = entityAt(this.evaluator, self.least);
    return refuse(
      name.at,
      `"${build}" cannot take the action "${name.text}" under "${this.evaluator.stage.ruleset.name}"`,
      `It needs: ${needs.join(' and ')}.`,
    );
  }

  private waysToTake({ choice }: ChoiceLine, line: ActionLine, self: number, chosen?: number): Option[] {
    const { action } = line;
    const allows = (weapon = NOBODY): boolean =>
      this.can(action, self, weapon) && this.fits(choice.which, action, self, weapon);
    if (!action.uses || action.reacts) {
      // An attack that takes no weapon is an option beside the weapons, and not of each one.
      const isOtherAttack = !!chosen && keyOf(choice.among?.text ?? '') === 'attacks';
      return !isOtherAttack && allows() ? [{ line }] : [];
    }
    if (chosen !== undefined) return chosen && allows(chosen) ? [{ line }] : [];
    return entityAt(this.evaluator, self).weapons.flatMap((slot, weapon) => (allows(slot) ? [{ line, weapon }] : []));
  }
}
