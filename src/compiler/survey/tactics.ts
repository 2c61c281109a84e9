// The actions that a list of tactics can come to in a phase, with whom and with what.
import type { Text } from '../../input/names.js';
import type { Formula } from '../../language/ruleset.js';
import { NOBODY } from '../cast.js';
import { andThen, entity, entityAt, fact, holds, standIn } from '../evaluate/evaluator.js';
import { aboutToRoll, isLegal } from '../evaluate/legality.js';
import { during, nobody, withRoles, type Scope } from '../evaluate/scope.js';
import { select } from '../evaluate/selections.js';
import { ascending, slotsOf, TRUE } from '../ir/expression.js';
import { choosesWeapon, targetOf, type ActionLine, type ChoiceLine, type Line } from '../resolve/tactics.js';
import { considering, surveyTaking } from './actions.js';
import type { Surveyor } from './surveyor.js';

function aiming(surveyor: Surveyor, name: Text | undefined, scope: Scope, then: (scope: Scope) => void): void {
  if (!name) return then(scope);
  const { evaluator } = surveyor;
  const aim = evaluator.resolver.aim(name);
  const found =
    aim.is === 'link'
      ? slotsOf(entity(evaluator, aim.link, scope)).filter((slot) => slot !== NOBODY)
      : select(evaluator, aim.selection, scope.self, aim.only).slots;
  if (!found.length) return undefined;
  const aimed = withRoles(scope, { defender: standIn(evaluator, 'defender', found) });
  return surveyor.where(aim.is === 'link' ? TRUE : holds(evaluator, aimed, aim.target.where), aimed, then);
}

function surveyAttempt(surveyor: Surveyor, line: ActionLine, armed: Scope, where?: Formula): void {
  const { action, declared, tactic } = line;
  const { evaluator } = surveyor;
  aiming(surveyor, targetOf(line, armed.defender !== nobody), armed, (scope) => {
    const legal = surveyor.conditionOf(line, scope, () => {
      let all = TRUE;
      for (const one of [action, ...declared])
        all = andThen(evaluator, all, () => isLegal(evaluator, one, considering(surveyor, one, scope)));
      const acting = during(scope, action);
      all = andThen(evaluator, all, () => holds(evaluator, acting, tactic.when));
      return andThen(evaluator, all, () => holds(evaluator, aboutToRoll(evaluator, action, acting), where));
    });
    surveyor.where(legal, scope, (inner) => {
      for (const one of [action, ...declared]) {
        const taking = withRoles(inner, { attacker: inner.self });
        surveyor.start(one.key, taking);
        surveyTaking(surveyor, one, taking);
      }
    });
  });
}

function surveyActionLine(surveyor: Surveyor, line: ActionLine, scope: Scope, where?: Formula): void {
  const { action, tactic } = line;
  if (action.reacts) return;
  if (scope.weapon !== nobody && !tactic.weapon) return surveyAttempt(surveyor, line, scope, where);
  for (const { weapon, able } of surveyor.abilities.weaponsFor(action, scope.self, tactic.weapon))
    surveyor.where(able, withRoles(scope, { weapon }), (armed) => surveyAttempt(surveyor, line, armed, where));
}

function surveyChoice(surveyor: Surveyor, line: ChoiceLine, scope: Scope): void {
  const { evaluator, abilities } = surveyor;
  const isArmed = scope.weapon !== nobody;
  evaluator.facts.learns ||= line.candidates.some(({ action }) => !action.reacts);
  if (choosesWeapon(line) && isArmed) return surveyLines(surveyor, line.then, scope);
  /** For each line that is an option of someone's: who can take it, and with what. */
  const takers = new Map<Line | undefined, { selves: number[]; weapons: number[] }>();
  for (const self of slotsOf(scope.self)) {
    const { weapons } = entityAt(evaluator, self);
    const chosen = slotsOf(scope.weapon).filter((slot) => slot === NOBODY || weapons.includes(slot));
    for (const held of chosen) {
      for (const option of abilities.optionsOf(line, self, isArmed ? held : undefined)) {
        const found = takers.get(option.line) ?? { selves: [], weapons: [] };
        takers.set(option.line, found);
        found.selves.push(self);
        found.weapons.push(option.weapon === undefined ? held : (weapons[option.weapon] ?? NOBODY));
      }
    }
  }
  for (const [option, { selves, weapons }] of takers) {
    const self = standIn(evaluator, 'self', ascending(selves));
    const inner = withRoles(scope, { self, attacker: self, weapon: standIn(evaluator, 'weapon', ascending(weapons)) });
    if (option?.is === 'action') surveyActionLine(surveyor, option, inner, line.choice.where);
    else surveyLines(surveyor, option ? [option] : line.then, inner);
  }
}

export function surveyLines(surveyor: Surveyor, lines: readonly Line[], outer: Scope): void {
  const { evaluator, abilities } = surveyor;
  for (const line of lines) {
    if (line.is === 'action') {
      surveyActionLine(surveyor, line, outer);
      continue;
    }
    const { weapon: named, when } = line.tactic;
    const weapon = named ? fact(evaluator, outer.self, (_, slot) => abilities.weaponNamed(slot, named)) : outer.weapon;
    aiming(surveyor, targetOf(line, outer.defender !== nobody), withRoles(outer, { weapon }), (aimed) =>
      surveyor.where(holds(evaluator, aimed, when), aimed, (scope) =>
        line.is === 'list' ? surveyLines(surveyor, line.lines, scope) : surveyChoice(surveyor, line, scope),
      ),
    );
  }
}
