import { distance } from 'fastest-levenshtein';
import { refuse, type Place } from './problem.js';

/** A scalar as it was typed, with its position. */
export interface Text {
  text: string;
  at: Place;
}

/** One entry of a mapping whose keys the author chose. */
export interface Named<T> {
  /** The name as it is matched. */
  key: string;
  /** The name as it was typed. */
  name: string;
  at: Place;
  value: T;
}

const keys = new Map<string, string>();

/** Names match whatever their case, accents, separators, or side of the Atlantic. */
export function keyOf(name: string): string {
  let key = keys.get(name);
  if (key === undefined) keys.set(name, (key = normalised(name)));
  return key;
}

function normalised(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u200b\ufeff]/g, '')
    .toLowerCase()
    .trim()
    .replace(/[\s_\-\u2010-\u2015]+/g, '_');
  return plain.replaceAll('armour', 'armor').replaceAll('defence', 'defense').replaceAll('ialis', 'ializ');
}

const MOST_LISTED = 12;

/** Points at the nearest known name, or lists the choices when none is near. */
export function suggest(name: string, known: Iterable<string>): string | undefined {
  const wanted = keyOf(name).slice(0, 80);
  const ranked = [...new Set(known)]
    .map((choice) => {
      const key = keyOf(choice);
      const edits = distance(wanted, key);
      const contains = wanted.length > 2 && key.length > 2 && (key.includes(wanted) || wanted.includes(key));
      if (wanted.length > 2 && key.startsWith(wanted)) return { choice, cost: Math.min(edits, 1.5 + edits / 100) };
      return { choice, cost: contains ? Math.min(edits, 2 + edits / 100) : edits };
    })
    .sort((a, b) => a.cost - b.cost);
  if (!ranked.length) return undefined;
  if (ranked[0].cost <= Math.max(2.5, wanted.length / 3)) return `Did you mean "${ranked[0].choice}"?`;
  const listed = ranked.slice(0, MOST_LISTED).map(({ choice }) => choice);
  return `${ranked.length > MOST_LISTED ? 'The nearest are' : 'The choices are'}: ${listed.sort().join(', ')}.`;
}

export function refuseUnknown(what: string, name: Text, known: Iterable<string>): never {
  return refuse(name.at, `unknown ${what} "${name.text}"`, suggest(name.text, known));
}

/** Looks a name up in a map of keys. An unknown one is an error with a suggestion. */
export function find<T>(known: ReadonlyMap<string, T>, name: Text, what: string): T {
  return known.get(keyOf(name.text)) ?? refuseUnknown(what, name, known.keys());
}

export function nameOf({ name, at }: Named<unknown>): Text {
  return { text: name, at };
}

export function byKey<T extends { key: string }>(entries: Iterable<T> = []): Map<string, T> {
  return new Map([...entries].map((entry) => [entry.key, entry]));
}
