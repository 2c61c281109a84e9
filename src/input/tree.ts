import type { Text } from './names.js';
import type { Place } from './problem.js';

/** Where a mapping stands, and its keys as they were typed, in order. */
export interface Origin {
  at: Place;
  keys: { key: string; name: string; at: Place }[];
}

/** A scalar in the tree. It is a class so that it cannot be mistaken for a mapping. */
export class Scalar implements Text {
  constructor(
    readonly text: string,
    readonly at: Place,
  ) {}
}

/** A mapping under its matching keys, with its origin under `$`. */
export interface Mapping {
  $: Origin;
  [key: string]: Tree | Origin;
}

/** A YAML document with the position of everything in it. */
export type Tree = Scalar | Mapping | Tree[] | null;

export function isMapping(tree: unknown): tree is Mapping {
  return typeof tree === 'object' && tree !== null && !Array.isArray(tree) && !(tree instanceof Scalar);
}
