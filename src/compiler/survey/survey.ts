// The second pass: finds what an encounter can ever write, and who can take each action. It starts by assuming that
// nothing changes, and follows only what that leaves possible, so a rule that is never used is never reached.
import { contractRule, type ContractName } from '../../language/contract.js';
import { TURN_EVENTS } from '../../language/ruleset.js';
import type { Abilities } from '../evaluate/abilities.js';
import { createEvaluator } from '../evaluate/create.js';
import { standIn } from '../evaluate/evaluator.js';
import { scene, scopeOf, withRoles } from '../evaluate/scope.js';
import { holderScope } from '../evaluate/sheets.js';
import type { ReadyStep } from '../evaluate/steps.js';
import { actorsOf, byTactics } from '../evaluate/troops.js';
import { noFacts, type Facts } from '../facts.js';
import { ascending, variable, type Expr } from '../ir/expression.js';
import { dueOf, STEPS_DONE } from '../resolve/counters.js';
import type { Resolver } from '../resolve/resolver.js';
import type { Stage } from '../stage.js';
import { considering, surveyEffects, surveyEvent, surveyPerforming, surveyTaking, surveyAction } from './actions.js';
import { Surveyor } from './surveyor.js';
import { surveyLines } from './tactics.js';

function everyOne({ evaluator }: Surveyor, kind: 'combatant' | 'side' | 'weapon'): Expr | undefined {
  const slots = evaluator.stage.cast.slots(kind);
  return slots.length ? standIn(evaluator, 'self', slots) : undefined;
}

function surveyForAll(surveyor: Surveyor, events: readonly string[]): void {
  const combatants = everyOne(surveyor, 'combatant');
  for (const event of events) {
    surveyEvent(surveyor, event, scopeOf(scene), true);
    if (combatants) surveyEvent(surveyor, event, scopeOf(combatants), false);
    for (const status of surveyor.evaluator.resolver.listeners(event).statuses) {
      const holders = surveyor.evaluator.stage.cast.stating(status.key);
      if (holders.length && !status.pair) surveyor.change(status, [standIn(surveyor.evaluator, 'self', holders)]);
    }
  }
}

function keep(surveyor: Surveyor, holders: Expr | undefined, ...names: ContractName<'counters'>[]): void {
  for (const name of holders ? names : []) surveyor.change(surveyor.evaluator.resolver.kept(name), [holders as Expr]);
}

function surveyExpiries(surveyor: Surveyor): void {
  const { evaluator } = surveyor;
  const { facts, resolver, stage } = evaluator;
  for (const entry of stage.ruleset.statuses.values()) {
    const status = resolver.counter(entry);
    const timed = facts.written.get(dueOf(status).key);
    if (!timed) continue;
    const holder = standIn(evaluator, 'self', ascending(timed));
    const other = status.pair
      ? standIn(evaluator, 'defender', ascending(facts.targets.get(dueOf(status).key) ?? []))
      : undefined;
    const own = holderScope(evaluator, status.holder, scopeOf(holder, other), holder);
    keep(surveyor, scene, 'scene.elapsed');
    surveyor.change(status, other ? [holder, other] : [holder]);
    surveyor.rebind(contractRule(stage.ruleset, 'amount'), variable);
    surveyEffects(surveyor, entry.on_expiry, surveyor.anyTime(withRoles(own, { attacker: own.self })));
  }
}

function surveyTurns(surveyor: Surveyor): void {
  const { evaluator, abilities } = surveyor;
  const combatants = everyOne(surveyor, 'combatant');
  keep(surveyor, combatants, 'out', 'counted');
  keep(surveyor, everyOne(surveyor, 'side'), 'side.standing');
  keep(surveyor, scene, 'scene.sides_standing', 'scene.turn', 'scene.clock', 'scene.ending');
  surveyForAll(surveyor, TURN_EVENTS);
  if (combatants) surveyEvent(surveyor, 'out', scopeOf(combatants));
  surveyExpiries(surveyor);
  const actors = actorsOf(evaluator, abilities);
  if (!actors.length) return;
  const actor = standIn(evaluator, 'self', actors);
  for (const event of ['phase_start', 'phase_end']) surveyEvent(surveyor, event, scopeOf(actor));
  for (const [lines, self] of byTactics(evaluator, actor))
    surveyor.reach(lines, scopeOf(self), (roles) => surveyLines(surveyor, lines, scopeOf(roles.self)));
}

function surveySteps(surveyor: Surveyor, steps: readonly ReadyStep[]): void {
  const { resolver } = surveyor.evaluator;
  surveyor.change(STEPS_DONE, [scene]);
  surveyForAll(surveyor, ['start', 'end']);
  for (const { taken, declared, scope, chosen, results } of steps) {
    if (taken.cost) surveyEvent(surveyor, 'phase_start', scopeOf(scope.self));
    for (const action of declared) {
      if (!chosen) surveyPerforming(surveyor, action, surveyor.anyTime(scope));
      else {
        surveyor.start(action.key, considering(surveyor, action, scope));
        surveyTaking(surveyor, action, scope);
      }
    }
    (chosen ? surveyTaking : surveyAction)(surveyor, taken, scope);
    for (const [working, kept] of results) {
      if (surveyor.evaluator.facts.written.has(working.key) || working.start)
        for (const counter of [working, kept]) surveyor.change(resolver.counter(counter), [scene]);
    }
  }
}

/** Takes every counter for one that changes, so that none folds away. */
function assumeAllWritten(surveyor: Surveyor): void {
  const { resolver, stage } = surveyor.evaluator;
  for (const entry of [...stage.ruleset.counters.values(), ...stage.ruleset.statuses.values()]) {
    const counter = resolver.counter(entry);
    const { holder } = counter;
    const holders =
      holder === 'scene' ? scene : everyOne(surveyor, holder === 'side' || holder === 'weapon' ? holder : 'combatant');
    if (holders) surveyor.change(counter, [holders]);
  }
}

interface Request {
  /** Where the encounter is a run of steps rather than of turns. */
  steps?: readonly ReadyStep[];
  optimises: boolean;
}

export function survey(stage: Stage, resolver: Resolver, abilities: Abilities, { steps, optimises }: Request): Facts {
  const facts = noFacts();
  const surveyor = new Surveyor(createEvaluator(stage, resolver, facts), abilities);
  if (!optimises) assumeAllWritten(surveyor);
  surveyor.complete(() => (steps ? surveySteps(surveyor, steps) : surveyTurns(surveyor)));
  return facts;
}
