import * as z from 'zod';
import { suggest, type Named, type Text } from './names.js';
import { InputError, wholeFile, type Place, type Problem } from './problem.js';
import { isMapping, Scalar, type Origin, type Tree } from './tree.js';

const SCALAR = { type: ['string', 'number', 'boolean'] };
/** Starts the message for a key that is neither a fixed one nor a statistic. The fixed keys follow. */
const STRAY = 'stray: ';
const isScalar = (value: unknown): boolean => value instanceof Scalar;

/** A single value. What it means (a name, a number, a formula) is decided where it is used. */
export const text: z.ZodType<Text> = z.custom<Text>(isScalar).meta(SCALAR);

const origin = z.custom<Origin>((value) => value !== undefined);

type Fields<S extends z.ZodRawShape> = { [K in keyof S as K extends 'at' ? 'point' : K]?: z.output<S[K]> } & {
  at: Place;
};

/**
 * A mapping with fixed keys, all optional. An unknown key is an error. The value gains `at`, its position, so a key of
 * that name is given as `point`.
 */
export function fields<S extends z.ZodRawShape>(shape: S): z.ZodType<Fields<S>> {
  const known = Object.keys(shape).join(' ');
  return z
    .strictObject(
      { ...shape, $: z.any() },
      { error: (issue) => (issue.code === 'unrecognized_keys' ? known : undefined) },
    )
    .partial()
    .transform((value) => {
      const { $, at: point, ...rest } = value as { $?: Origin; at?: unknown };
      // zod comes here with a single value too, having found only unknown keys in it.
      return { ...rest, ...(point ? { point } : {}), at: $?.at } as Fields<S>;
    });
}

function entriesOf<T>(value: Record<string, unknown>, skip: object = {}): Named<T>[] {
  const { keys } = value.$ as Origin;
  return keys
    .filter(({ key }) => !Object.hasOwn(skip, key))
    .map((entry) => ({ ...entry, value: value[entry.key] as T }));
}

/** A mapping whose keys the author chooses, in the order written. */
export function named<T>(value: z.ZodType<T>): z.ZodType<Named<T>[]> {
  return z
    .object({ $: origin })
    .catchall(value)
    .transform((mapping) => entriesOf<T>(mapping));
}

/** Fixed keys, and beside them any statistic by its name. Those are checked against the ruleset later. */
export function fieldsAndValues<S extends z.ZodRawShape>(shape: S): z.ZodType<Fields<S> & { values: Named<Text>[] }> {
  return z
    .object(shape)
    .partial()
    .extend({ $: origin })
    .catchall(z.custom<Text>(isScalar, { error: `${STRAY}${Object.keys(shape).join(' ')}` }).meta(SCALAR))
    .transform((value) => {
      const mapping = value as Record<string, unknown>;
      const fixed = Object.fromEntries(Object.entries(mapping).filter(([key]) => Object.hasOwn(shape, key)));
      return { ...fixed, at: (mapping.$ as Origin).at, values: entriesOf<Text>(mapping, shape) } as never;
    });
}

/** One item or a list of them. */
export function list<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(item), item.transform((one) => [one])]);
}

/** A mapping that may be shortened to the value of its main key. */
export function short<T extends { at: Place }>(mapping: z.ZodType<T>, expand: (value: Text) => T): z.ZodType<T> {
  return z.union([text.transform(expand), mapping]);
}

type Issue = z.core.$ZodIssue;

function isWrongShape(issues: Issue[]): boolean {
  return issues.some((issue) => {
    if (issue.code === 'invalid_union') return !issue.path.length && issue.errors.every(isWrongShape);
    if (issue.code === 'unrecognized_keys') return !issue.path.length && issue.keys.join() === 'text,at';
    return !issue.path.length || issue.path[0] === '$';
  });
}

function expectations(issues: Issue[]): string[] {
  return issues.flatMap((issue) => {
    if (issue.code === 'invalid_union') return issue.errors.flatMap(expectations);
    if (issue.code === 'invalid_type') return [issue.expected === 'array' ? 'a list' : 'keys with values'];
    if (issue.code === 'custom' && !issue.path.length) return ['a single value'];
    return issue.path.length && issue.path[0] !== '$' ? [] : ['keys with values'];
  });
}

interface Spot {
  tree: Tree;
  at: Place;
  name: string;
}

function descend(spot: Spot, step: PropertyKey): Spot {
  const { tree } = spot;
  if (Array.isArray(tree)) {
    const item = tree[step as number];
    const at = item instanceof Scalar ? item.at : isMapping(item) ? item.$.at : spot.at;
    return { tree: item, at, name: `an item of ${spot.name}` };
  }
  const entry = isMapping(tree) ? tree.$.keys.find(({ key }) => key === step) : undefined;
  return entry && isMapping(tree) ? { tree: tree[entry.key] as Tree, at: entry.at, name: `"${entry.name}"` } : spot;
}

function explain(issue: Issue, from: Spot): Problem[] {
  const spot = issue.path.reduce(descend, from);
  if (issue.code === 'unrecognized_keys' && isMapping(spot.tree)) {
    return issue.keys.map((key) => {
      const { at, name } = descend(spot, key);
      const known = issue.message.split(' ');
      const isRule = key.includes('.') && known.includes('rules');
      return { at, message: `unknown key ${name}`, hint: isRule ? 'Put it under "rules".' : suggest(key, known) };
    });
  }
  if (issue.message.startsWith(STRAY) && spot.tree !== null) {
    const hint = suggest(String(issue.path.at(-1)), issue.message.slice(STRAY.length).split(' '));
    if (hint?.startsWith('Did')) return [{ at: spot.at, message: `unknown key ${spot.name}`, hint }];
    const message = `${spot.name} is either an unknown key or a statistic, which takes a single value`;
    return [
      { at: spot.at, message, hint: Array.isArray(spot.tree) ? 'To sweep a statistic, give it a $parameter.' : hint },
    ];
  }
  const fitting = issue.code === 'invalid_union' ? issue.errors.find((branch) => !isWrongShape(branch)) : undefined;
  if (fitting) return fitting.flatMap((inner) => explain(inner, spot));
  const wanted = [...new Set(expectations([{ ...issue, path: [] }]))].join(' or ');
  if (spot.tree === null) return [{ at: spot.at, message: `${spot.name} is empty`, hint: `Give it ${wanted}.` }];
  const found = spot.tree instanceof Scalar ? `"${spot.tree.text}"` : Array.isArray(spot.tree) ? 'a list' : 'keys';
  const message = `${spot.name} takes ${spot.tree instanceof Scalar && wanted === 'a single value' ? 'keys with values' : wanted}, not ${found}`;
  const hint = isMapping(spot.tree)
    ? 'Check the indentation, and put quotes round text that has a colon in it.'
    : undefined;
  return [{ at: spot.at, message, hint }];
}

/** Checks a tree against a schema, and reports every mismatch at its line. */
export function conform<T>(schema: z.ZodType<T>, tree: Tree, file: string): T {
  const parsed = schema.safeParse(tree, { jitless: true });
  if (parsed.success) return parsed.data;
  const root = { tree, at: { ...wholeFile(file), line: 1, column: 1 }, name: 'the file' };
  const problems = parsed.error.issues.slice(0, 50).flatMap((issue) => explain(issue, root));
  throw new InputError(problems.sort((a, b) => (a.at?.line ?? 0) - (b.at?.line ?? 0)));
}
