import { offsetsOf } from '../runtime/policy.js';
import type { Program } from '../runtime/program.js';

/** A member of each side, whose goal is the side's. */
export function spokesmenOf({ kinds }: Program): Map<string, number> {
  const spokesmen = new Map<string, number>();
  for (const { side, slots } of kinds) if (!spokesmen.has(side)) spokesmen.set(side, slots[0]);
  return spokesmen;
}

/** The sides on which anyone has a decision to learn. */
export function learningSides({ decisions, kinds }: Program): string[] {
  return [...new Set(decisions.map(({ kind }) => kinds[kind].side))];
}

/** Whose each weight of a program's policies is. */
export function sidesOfWeights(program: Program): string[] {
  const offsets = offsetsOf(program);
  return program.decisions.flatMap(({ kind }, index) =>
    Array<string>(offsets[index + 1] - offsets[index]).fill(program.kinds[kind].side),
  );
}
