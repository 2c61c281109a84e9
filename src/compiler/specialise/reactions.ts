// Walks a combatant's tactics at an event that it can react to.
import { ROLL_EVENTS, type Formula } from '../../language/ruleset.js';
import type { Option } from '../evaluate/abilities.js';
import { andThen, entityAt, holds } from '../evaluate/evaluator.js';
import { isAbout } from '../evaluate/events.js';
import { isLegal } from '../evaluate/legality.js';
import { during, nobody, withRoles, type Scope } from '../evaluate/scope.js';
import { byTactics, oneOfEachTroop } from '../evaluate/troops.js';
import { and, conjuncts, not } from '../ir/algebra.js';
import { FALSE, isAmong, slotsOf, TRUE, type Expr } from '../ir/expression.js';
import type { ActionLine, ChoiceLine, Line } from '../resolve/tactics.js';
import { decide, dispatch } from './decisions.js';
import { menuOf } from './menus.js';
import { play } from './pipeline.js';
import { pay } from './starting.js';
import type { Specialiser } from './specialiser.js';

/** Whether a line has a reaction that ever comes to be taken at such an event as this. */
function reactsAt({ resolver, facts }: Specialiser, line: Line, event: string, scope: Scope): boolean {
  const listed = resolver.reactionsIn(line);
  return resolver
    .listeners(event)
    .reactions.some(
      (action) =>
        listed.includes(action) &&
        (facts.actions.has(action.key) || !!action.changes || !line.optional) &&
        isAbout(event, action.of, scope) !== FALSE &&
        !scope.situation.actions.includes(action),
    );
}

function isOpen(
  specialiser: Specialiser,
  { action, tactic }: ActionLine,
  event: string,
  outer: Scope,
  where?: Formula,
): Expr {
  const scope = during(outer, action);
  const legal = andThen(specialiser, isAbout(event, action.of, outer), () => isLegal(specialiser, action, scope));
  return andThen(specialiser, legal, () => holds(specialiser, scope, tactic.when, where));
}

function takeReaction(specialiser: Specialiser, { action }: ActionLine, outer: Scope): void {
  const scope = during(outer, action);
  specialiser.builder.note({ is: 'action', name: action.key }, () => [scope.self, nobody, nobody]);
  pay(specialiser, action, scope);
  play(specialiser, action, scope);
}

/** It takes each reaction that is open to it, in the order that it prefers them, until it comes to taking none. */
function chooseReactions(specialiser: Specialiser, line: ChoiceLine, event: string, scope: Scope): void {
  const { builder } = specialiser;
  const open = new Map<Line | undefined, Expr>();
  for (const option of [...line.lines, ...line.candidates]) {
    const isOffered = (slot: number): boolean =>
      specialiser.abilities.optionsOf(line, slot).some((one) => one.line === option);
    if (
      option.is === 'action' &&
      reactsAt(specialiser, option, event, scope) &&
      oneOfEachTroop(specialiser, scope.self).some(isOffered)
    )
      open.set(option, isOpen(specialiser, option, event, scope, line.choice.where));
  }
  const belongs = (option: Option): boolean => (open.get(option.line) ?? FALSE) !== FALSE;
  const { question, courses } = menuOf(specialiser, line, scope, belongs, false);
  const { rolling } = scope.situation;
  const occasion = rolling && ROLL_EVENTS.includes(event) ? `${event} ${rolling.roll.key}` : event;
  const options = courses.map((course) => course.options[0]?.line as ActionLine | undefined);
  const conditions = options.slice(1).map((option) => conjuncts(open.get(option) as Expr));
  // What they all need is tested before asking, and again after one is taken.
  const common = (conditions[0] ?? [FALSE]).filter((part) => conditions.every((parts) => parts.includes(part)));
  builder.when(and(...common), () =>
    decide(specialiser, { ...question, occasion }, scope, ({ code, took, stop }) => {
      dispatch(
        specialiser,
        code,
        courses.map(({ first }) => first),
        (index) => {
          const option = options[index];
          if (!option) return (took(), stop());
          return builder.when(and(...conditions[index - 1].filter((part) => !common.includes(part))), () => {
            took();
            takeReaction(specialiser, option, scope);
          });
        },
      );
      builder.when(options.length > 2 ? not(and(...common)) : TRUE, stop);
    }),
  );
}

function walkReactions(specialiser: Specialiser, lines: readonly Line[], event: string, scope: Scope): void {
  const { builder } = specialiser;
  for (const line of lines) {
    if (!reactsAt(specialiser, line, event, scope)) continue;
    if (line.is === 'action')
      builder.when(isOpen(specialiser, line, event, scope), () => takeReaction(specialiser, line, scope));
    else {
      builder.when(holds(specialiser, scope, line.tactic.when), () =>
        line.is === 'list'
          ? walkReactions(specialiser, line.lines, event, scope)
          : chooseReactions(specialiser, line, event, scope),
      );
    }
  }
}

/** Takes every reaction to this event that self's tactics list and that is legal, in order. */
export function react(specialiser: Specialiser, event: string, scope: Scope): void {
  const { reactions } = specialiser.resolver.listeners(event);
  if (reactions.every(({ of }) => isAbout(event, of, scope) === FALSE)) return;
  for (const [lines, self] of byTactics(specialiser, scope.self)) {
    // Nobody learns in a test or attack, so a companion there with no tactics of its own takes no reactions.
    if (!specialiser.decisions && !entityAt(specialiser, self.least).tactics) continue;
    if (!lines.some((line) => reactsAt(specialiser, line, event, scope))) continue;
    specialiser.builder.when(isAmong(scope.self, slotsOf(self)), () =>
      walkReactions(specialiser, lines, event, withRoles(scope, { self })),
    );
  }
}
