// The events of the turn, and the clock that timed statuses run on.
import { contractRule } from '../../language/contract.js';
import { read } from '../evaluate/counters.js';
import { holds } from '../evaluate/evaluator.js';
import { ask } from '../evaluate/rules.js';
import { fixing, scene, scopeOf, withRoles, type Scope } from '../evaluate/scope.js';
import { holderScope } from '../evaluate/sheets.js';
import { and, atMost, choice, conjuncts, max, min, minus, not, or, plus, truth } from '../ir/algebra.js';
import { ascending, constant, COUNT, FALSE, NONE, partsOf, TRUE, TRUTH, type Expr } from '../ir/expression.js';
import { assign, flattened, operandsOf } from '../ir/statement.js';
import { dueOf, type ResolvedCounter } from '../resolve/counters.js';
import { expiresFirst } from '../resolve/events.js';
import { change, removeStatus, write } from './counters.js';
import { runTriggers } from './events.js';
import { forEach } from './loops.js';
import type { Specialiser } from './specialiser.js';

const FEW_TROOPS = 16;

/** Visits everyone for whom a status is ever written, or every pair. */
function forHolders(specialiser: Specialiser, { key, pair }: ResolvedCounter, visit: (holders: Expr[]) => void): void {
  const { written, targets } = specialiser.facts;
  forEach(specialiser, ascending(written.get(key) ?? []), (holder) =>
    pair ? forEach(specialiser, ascending(targets.get(key) ?? []), (other) => visit([holder, other])) : visit([holder]),
  );
}

/** A few troops are spelt out one by one, which keeps each one's numbers constant. Those who learn share their code. */
function forCombatants(specialiser: Specialiser, visit: (self: Expr) => void): void {
  const { cast } = specialiser.stage;
  const troops = cast.troops();
  const learners = troops.filter(([slot]) => !cast.entities[slot].tactics).length;
  for (const slots of troops.length > FEW_TROOPS || learners > 1 ? [troops.flat()] : troops)
    forEach(specialiser, slots, visit);
}

function withOwnDraws({ builder }: Specialiser, moment: Expr | undefined, build: () => void): void {
  const statements = builder.collect(build);
  if (moment && statements.length) builder.emit({ do: 'service', service: 'roller.seek', args: [moment] });
  builder.emit(...statements);
}

/** An event of the turn happens to the scene, then to each combatant. With a `moment`, each has draws of its own. */
export function fireForAll(specialiser: Specialiser, event: string, moment?: Expr): void {
  const { triggers, statuses } = specialiser.resolver.listeners(event);
  const expire = (): void =>
    statuses.forEach((status) =>
      forHolders(specialiser, status, (holders) => removeStatus(specialiser, status, holders)),
    );
  if (expiresFirst(event)) expire();
  const [once, forEveryone] = [true, false].map((forScene) => triggers.filter((trigger) => !!trigger.for === forScene));
  withOwnDraws(specialiser, moment && plus(moment, scene), () => runTriggers(specialiser, event, once, scopeOf(scene)));
  forCombatants(specialiser, (self) =>
    withOwnDraws(specialiser, moment && plus(moment, self), () => {
      runTriggers(specialiser, event, forEveryone, scopeOf(self));
      specialiser.react(event, scopeOf(self));
    }),
  );
  if (!expiresFirst(event)) expire();
}

function timedStatuses({ stage, resolver, facts }: Specialiser): ResolvedCounter[] {
  return [...stage.ruleset.statuses.values()]
    .map((entry) => resolver.counter(entry))
    .filter((status) => facts.written.has(dueOf(status).key));
}

function countersIn(exprs: readonly Expr[]): string[] {
  return exprs.flatMap((expr) =>
    [...partsOf(expr)].flatMap((part) => (part.op === 'load' ? [part.store.counter.key] : [])),
  );
}

/**
 * Whether a designer's trigger could fire in the turns that the clock would jump. The built-in ones allow for a jump, as
 * does any that reads `scene.elapsed`. What time itself can change is no reason to think that one could not.
 */
function couldTrigger(specialiser: Specialiser, scope: Scope): Expr {
  const { builder, marks, resolver } = specialiser;
  const [elapsed, ...times] = (['scene.elapsed', 'scene.turn', 'scene.clock'] as const).map(
    (name) => resolver.kept(name).key,
  );
  const conditions = ['turn_start', 'turn_end'].flatMap((event) => {
    const own = resolver
      .listeners(event)
      .triggers.filter((trigger) => trigger.changes && !!trigger.for === (scope.self === scene));
    return own.map((trigger) => {
      const effects = flattened(builder.collect(() => runTriggers(specialiser, event, [trigger], scope)));
      if (!effects.length || countersIn(effects.flatMap(operandsOf)).includes(elapsed)) return FALSE;
      const atTurnEnd = flattened(builder.collect(() => fireForAll(specialiser, 'turn_end')));
      const moving = [...times, ...atTurnEnd.flatMap((one) => (one.do === 'store' ? [one.store.counter.key] : []))];
      const condition = marks.aside(() => holds(specialiser, scope, trigger.only, trigger.when));
      return and(...conjuncts(condition).filter((part) => !countersIn([part]).some((key) => moving.includes(key))));
    });
  });
  return or(...conditions);
}

/** A turn lasts one tick while anyone holds the clock. Otherwise the clock jumps to the next thing due. */
function measureTurn(specialiser: Specialiser, clock: Expr): void {
  const { builder, resolver } = specialiser;
  const timed = timedStatuses(specialiser);
  if (!timed.length) return;
  const held = builder.mutable(couldTrigger(specialiser, scopeOf(scene)), TRUTH);
  forCombatants(specialiser, (self) => {
    const holding = (): Expr =>
      or(truth(ask(specialiser, 'clock.holds', scopeOf(self))), couldTrigger(specialiser, scopeOf(self)));
    builder.when(not(held), () => builder.emit(assign(held, holding())));
  });
  const elapsed = resolver.kept('scene.elapsed');
  const jump = (): void => {
    const next = builder.mutable(constant(NONE), COUNT);
    for (const status of timed) {
      forHolders(specialiser, dueOf(status), (holders) => {
        const due = read(specialiser, dueOf(status), holders);
        builder.when(due, () => builder.emit(assign(next, min(next, due))));
      });
    }
    write(specialiser, elapsed, [scene], () =>
      choice(atMost(constant(NONE), next), TRUE, max(TRUE, minus(next, clock))),
    );
  };
  builder.when(held, () => write(specialiser, elapsed, [scene], () => TRUE), jump);
}

export function endTurn(specialiser: Specialiser, moment: Expr): void {
  const { builder, resolver, stage } = specialiser;
  const [clock, ending] = [resolver.kept('scene.clock'), resolver.kept('scene.ending')];
  builder.note({ is: 'turn_end' }, () => []);
  measureTurn(specialiser, read(specialiser, clock, [scene]));
  const elapsed = (): Expr => read(specialiser, resolver.kept('scene.elapsed'), [scene]);
  write(specialiser, ending, [scene], elapsed);
  fireForAll(specialiser, 'turn_end', moment);
  write(specialiser, ending, [scene], () => FALSE);
  change(specialiser, clock, [scene], elapsed);
  builder.emit({ do: 'service', service: 'roller.seek', args: [moment] });
  for (const status of timedStatuses(specialiser)) {
    forHolders(specialiser, dueOf(status), (holders) => {
      const due = read(specialiser, dueOf(status), holders);
      builder.when(and(due, atMost(due, read(specialiser, clock, [scene]))), () => {
        const level = builder.hold(read(specialiser, status, holders));
        removeStatus(specialiser, status, holders);
        const own = holderScope(specialiser, status.holder, scopeOf(holders[0], holders[1]), holders[0]);
        const amount = contractRule(stage.ruleset, 'amount').key;
        specialiser.run(status.entry.on_expiry, fixing(withRoles(own, { attacker: own.self }), [[amount, level]]));
      });
    });
  }
}
