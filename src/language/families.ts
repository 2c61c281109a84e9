import { LIMITS } from '../input/limits.js';
import { find, keyOf } from '../input/names.js';
import { readFlag } from '../input/numbers.js';
import { mapAll, refuse } from '../input/problem.js';
import { remember } from '../input/remember.js';
import { patch } from './patch.js';
import type { Action, Ruleset } from './ruleset.js';

export function finishRolls({ rolls }: Ruleset): void {
  for (const roll of rolls.values())
    roll.families = new Set([
      roll.key,
      ...(readFlag(roll.summed) ? ['summed'] : []),
      ...(roll.tags ?? []).map(({ text }) => keyOf(text)),
    ]);
}

interface Finished {
  action: Action;
  /** It and all that it is like. */
  lineage: string[];
  parent?: Finished;
}

/** Variants share the actions that they leave alone, which makes them quick to compare. */
const finishedBefore = new WeakMap<Action, Finished>();

function takingAfter(own: Action, parent?: Finished): Finished {
  const before = finishedBefore.get(own);
  if (before && before.parent === parent) return before;
  const lineage = [own.key, ...(parent?.lineage ?? [])];
  const { abstract, label, says } = own;
  const action = parent ? { ...patch(parent.action, own), abstract, label, says } : { ...own };
  const labels = [...(action.tags ?? []), ...(action.cost ? [action.cost] : [])];
  action.families = new Set([...lineage, ...labels.map(({ text }) => keyOf(text))]);
  const finished = { action, lineage, parent };
  if (!before) finishedBefore.set(own, finished);
  return finished;
}

/** Fills in what each action takes from the one it is `like`, once every patch to that one is in. */
export function finishActions({ actions }: Ruleset): void {
  const written = new Map(actions);
  const finished = new Map<string, Finished>();
  const finish = (own: Action, path: string[]): Finished =>
    remember(finished, own.key, () => {
      if (path.includes(own.key))
        refuse(own.like?.at, `these actions are like each other in a cycle: ${[...path, own.key].join(' → ')}`);
      if (path.length > LIMITS.nesting) refuse(own.at, `"like" goes deeper than the limit of ${LIMITS.nesting} levels`);
      return takingAfter(own, own.like && finish(find(written, own.like, 'action'), [...path, own.key]));
    });
  mapAll(written.values(), (own) => actions.set(own.key, finish(own, []).action));
}
