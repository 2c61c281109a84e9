// Goes through a selection of entities.
import type { Problem } from '../../input/problem.js';
import { NOBODY } from '../cast.js';
import { nobody, withRoles, type Scope } from '../evaluate/scope.js';
import { sift, type Selection } from '../evaluate/selections.js';
import { atMost, below, choice, equal, minus, not, plus, reduce } from '../ir/algebra.js';
import {
  constant,
  COUNT,
  entityBounds,
  FALSE,
  narrow,
  perEntity,
  slotsOf,
  TRUE,
  variable,
  type Expr,
} from '../ir/expression.js';
import { assign } from '../ir/statement.js';
import { loseTrack, type Specialiser } from './specialiser.js';

export type Order = 'listed' | 'shuffled' | { around: Expr };

export function loopOver(
  specialiser: Specialiser,
  { run, slots }: Omit<Selection, 'admits'>,
  order: Order,
  body: (each: Expr, loop: Expr) => unknown,
): void {
  const { builder } = specialiser;
  const count = minus(run.to, run.from);
  if (!slots.length) return;
  loseTrack(specialiser);
  builder.loop(count, (loop) => {
    if (slots.length === 1) return body(constant(slots[0]), loop);
    let index = loop;
    if (order === 'shuffled')
      builder.emit({ do: 'service', service: 'host.shuffled', args: [loop, count], result: (index = variable(COUNT)) });
    else if (order !== 'listed')
      index = choice(
        below(plus(loop, order.around), count),
        plus(loop, order.around),
        minus(plus(loop, order.around), count),
      );
    const each = variable(entityBounds(slots));
    const position = plus(run.from, index);
    const consecutive = run.list.every((slot, at) => slot === run.list[0] + at);
    builder.emit(
      consecutive
        ? assign(each, plus(position, constant(run.list[0])))
        : { do: 'fetch', variable: each, list: run.list, index: position },
    );
    return body(each, loop);
  });
}

export function forEach(specialiser: Specialiser, slots: readonly number[], body: (each: Expr) => unknown): void {
  if (slots.length === 1) body(constant(slots[0]));
  else
    loopOver(
      specialiser,
      { run: { list: slots, from: FALSE, to: constant(slots.length) }, slots: [...slots] },
      'listed',
      body,
    );
}

interface Reach {
  where: (scope: Scope) => Expr;
  atMost?: { count: Expr; negative: Problem };
  /** The lowest comes first. */
  orderBy?: (scope: Scope) => Expr;
  /** Whom to start from, among those who are otherwise equal. */
  around?: Expr;
}

function startingAt({ builder }: Specialiser, { run, slots }: Selection, around: Expr): Order {
  // Selections are listed by slot, so the place to start is the number of slots below that one.
  const { list, from, to } = run;
  const other = variable(entityBounds(slots));
  const fixed = from.op === 'const' && to.op === 'const' ? list.slice(from.value, to.value) : undefined;
  const before = fixed
    ? perEntity(around, (slot) => fixed.filter((one) => one < slot).length)
    : reduce('sum', run, other, below(other, around));
  return { around: builder.hold(before) };
}

export function forSelected(
  specialiser: Specialiser,
  name: string,
  scope: Scope,
  reach: Reach,
  body: (scope: Scope) => unknown,
): void {
  const { builder } = specialiser;
  const selection = sift(specialiser, name, scope.self, (each) => reach.where(withRoles(scope, { each })));
  const { slots, run } = selection;
  const most = reach.atMost && builder.hold(reach.atMost.count);
  if (most && reach.atMost) builder.require(atMost(FALSE, most), reach.atMost.negative, most);
  const reached = most && builder.mutable(FALSE, COUNT);
  const order = reach.around && slots.length > 1 ? startingAt(specialiser, selection, reach.around) : 'listed';
  const ifSelected = (each: Expr, then: (inner: Scope) => unknown): void =>
    builder.when(selection.admits(each, scope), () =>
      builder.when(reach.where(withRoles(scope, { each })), () => then(withRoles(scope, { each }))),
    );
  const stopAtMost = (loop: Expr): void =>
    most && reached && builder.when(atMost(most, reached), () => builder.emit({ do: 'break', index: loop }));
  const affect = (inner: Scope): void => {
    if (reached) builder.emit(assign(reached, plus(reached, TRUE)));
    body(inner);
  };
  const { orderBy } = reach;
  if (!orderBy || !slots.length)
    return loopOver(specialiser, selection, order, (each, loop) => (stopAtMost(loop), ifSelected(each, affect)));

  // The order is fixed before any effect, which could otherwise move someone to be reached twice.
  const mark = variable(COUNT);
  builder.emit({ do: 'service', service: 'queue.open', args: [], result: mark });
  loopOver(specialiser, selection, order, (each) =>
    ifSelected(each, (inner) => builder.emit({ do: 'service', service: 'queue.add', args: [each, orderBy(inner)] })),
  );
  builder.loop(minus(run.to, run.from), (loop) => {
    stopAtMost(loop);
    const next = variable(entityBounds([NOBODY, ...slots]));
    builder.emit({ do: 'service', service: 'queue.next', args: [mark], result: next });
    builder.when(equal(next, nobody), () => builder.emit({ do: 'break', index: loop }));
    const each = narrow(next, slots);
    builder.when(selection.admits(each, scope), () => affect(withRoles(scope, { each })));
  });
  return builder.emit({ do: 'service', service: 'queue.close', args: [mark] });
}

/** Goes on with an entity unless it is nobody. */
export function whenSomeone({ builder }: Specialiser, entity: Expr, body: (someone: Expr) => unknown): void {
  builder.when(not(equal(entity, nobody)), () => {
    const slots = slotsOf(entity).filter((slot) => slot !== NOBODY);
    return body(builder.hold(narrow(entity, slots)));
  });
}
