// Names as a reader sees them: the label that the author gave, or else one made from the key.
import { withCommas } from '../input/limits.js';
import type { Text } from '../input/names.js';
import type { Ruleset } from './ruleset.js';

/** Words that the game writes with capitals. */
const SPELLINGS = new Map(
  'AP APDS AR DV GM GOD HTR IC RAW SMG SR5 SR6 SRS VR Edge Essence Matrix Overwatch'
    .split(' ')
    .map((word) => [word.toLowerCase(), word]),
);

/** `srs_soak` is "SRS soak". A dot between digits is a decimal point, and stays. */
export function readable(key: string): string {
  const words = key.split(/[\s_]+|(?<!\d)\.(?=\S)|\.(?=[^\d\s])/).filter(Boolean);
  return words.map((word) => SPELLINGS.get(word) ?? word).join(' ') || key;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A combatant in a sentence: "the combat mage", "guard 2" or "Kestrel". `member` is its build's name, perhaps numbered. */
export function combatantInWords(member: string, build: string, label = readable(build)): string {
  const number = member.slice(build.length + 1);
  if (number) return `${label.replace(/^the /i, '')} ${number}`;
  return label.length > 1 && /^(?!the )\p{Ll}/u.test(label) ? `the ${label}` : label;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c`, or `a, b and 7 more`. */
export function listed(items: readonly string[], most = 6): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${withCommas(items.length - most)} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function pointInWords(at: Record<string, number>): string {
  return Object.entries(at)
    .map(([name, value]) => `${readable(name)} = ${value}`)
    .join(', ');
}

/** The heading of what a command prints about one cell: `“raid” under “SR5”, guards = 4`. */
export function cellInWords(encounter: string, variant: string, at: Record<string, number>): string {
  return [`“${readable(encounter)}” under “${readable(variant)}”`, pointInWords(at)].filter(Boolean).join(', ');
}

export function isPlural(side: string): boolean {
  return /[^s]s$/.test(side);
}

/** A side in a sentence: "the runners" or "Security". */
export function sideInWords(side: string): string {
  const words = readable(side);
  return isPlural(side) && !/^the /i.test(words) ? `the ${words}` : capital(words);
}

/** The labels that a ruleset states, under names such as `action burst` and `modifier attack.pool: recoil`. */
export function labelsIn({ rules, counters, statuses, rolls, actions, triggers, parts }: Ruleset): [string, string][] {
  const labels: [string, string][] = [];
  const add = (what: string, entries: ReadonlyMap<string, { label?: Text }>): void =>
    entries.forEach(({ label }, key) => label && labels.push([what + key, label.text]));
  add('rule ', rules);
  add('counter ', counters);
  add('status ', statuses);
  add('roll ', rolls);
  add('action ', actions);
  add('trigger ', triggers);
  rules.forEach(({ key, modifiers }) => add(`modifier ${key}: `, modifiers));
  for (const { name, spec } of parts) if (spec.label) labels.push([`part ${name}`, spec.label.text]);
  return labels;
}

/** An entry's label among those, or else its key in words. */
export function labelOf(labels: ReadonlyMap<string, string>, what: string, key: string): string {
  return labels.get(`${what} ${key}`) ?? readable(key.split(': ').at(-1) as string);
}
