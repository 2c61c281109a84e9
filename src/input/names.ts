import { distance } from 'fastest-levenshtein';
import { refuse, type Place } from './problem.js';

/** A scalar as it was typed, with its position. */
export interface Text {
  text: string;
  at: Place;
  /** It was put together from other input, whose own limits bound its length. */
  assembled?: true;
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

/** A name of nothing but letters, digits and underscores, which needs no quotes anywhere. */
export function plainName(text: string): string {
  return (keyOf(text).match(/[\p{L}\d]+/gu) ?? []).join('_');
}

const MOST_LISTED = 12;
const MOST_GUESSES = 4;
/** How far `pistol` is from `heavy_pistol`. Several names can end alike, and then each is offered. */
const LAST_WORD = 1.4;
/** Words that people reach for, which no spelling would lead to the name. */
const SYNONYMS = new Map(
  Object.entries({
    vs: 'against',
    versus: 'against',
    characters: 'builds',
    npcs: 'builds',
    teams: 'sides',
    dv: 'damage',
    iterations: 'trials',
    runs: 'trials',
  }),
);

/** Points at the nearest known name, or lists the choices when none is near. */
export function suggest(name: string, known: Iterable<string>): string | undefined {
  const wanted = keyOf(name).slice(0, 80);
  const ranked = [...new Set(known)]
    .map((choice) => {
      const key = keyOf(choice);
      const edits = distance(wanted, key);
      if (key === SYNONYMS.get(wanted) || key === `${wanted}s`) return { choice, cost: 0.5 };
      if (key.endsWith(`_${wanted}`)) return { choice, cost: LAST_WORD };
      const contains = wanted.length > 2 && key.length > 2 && (key.includes(wanted) || wanted.includes(key));
      if (wanted.length > 2 && key.startsWith(wanted)) return { choice, cost: Math.min(edits, 1.5 + edits / 100) };
      return { choice, cost: contains ? Math.min(edits, 2 + edits / 100) : edits };
    })
    .sort((a, b) => a.cost - b.cost);
  if (!ranked.length) return undefined;
  const [{ cost: least }] = ranked;
  const guesses = ranked.filter(({ cost }, at) => !at || (cost === LAST_WORD && cost === least)).slice(0, MOST_GUESSES);
  if (least <= Math.max(2.5, wanted.length / 3))
    return `Did you mean ${guesses.map(({ choice }) => `"${choice}"`).join(' or ')}?`;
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
