import type { Text } from '../input/names.js';
import { plainMinus } from '../input/numbers.js';
import { refuse } from '../input/problem.js';

const ELEMENTS: Record<string, string> = {
  e: 'electric',
  f: 'flechette',
  fire: 'fire',
  acid: 'acid',
  cold: 'cold',
  toxic: 'toxic',
};
const CODE = /^(\d+|\$\w+(?= )|\(.*\)) *([ps])$/i;
const SUFFIX = /^(.*?) *\(([a-z]+)\)$/i;
const FALLOFF = /^(.*?) *\(-(\d+) *\/ *m\)$/i;

/**
 * Reads a damage code such as `8P`, `9 s(e)`, `(STR+3)P` or `18P(f) (-1/m)` into a weapon's statistics.
 * Anything else is a formula for the value alone.
 */
export function readDamageCode(code: Text): Record<string, string> {
  const typed = plainMinus(code.text).replace(/\s+/g, ' ');
  const [, blast = typed, falloff] = FALLOFF.exec(typed) ?? [];
  const [, stem, suffix] = SUFFIX.exec(blast) ?? [];
  const marked = stem !== undefined && CODE.test(stem);
  const [, value, track] = CODE.exec(marked ? stem : blast) ?? [];
  if (!value) {
    if (/^\d+ *[a-z]/i.test(typed) && !/^\d+e\d/i.test(typed))
      refuse(code.at, `cannot read the damage code "${code.text}"`, 'Write it like 8P, 9S(e) or (STR+3)P.');
    return { damage: code.text.replace(/\bstr\b/gi, 'strength') };
  }
  const element = marked ? suffix.toLowerCase() : undefined;
  if (element && !Object.hasOwn(ELEMENTS, element))
    refuse(code.at, `unknown kind of damage "(${suffix})"`, `The choices are: ${Object.keys(ELEMENTS).join(', ')}.`);
  const damage = value
    .replace(/[{}]/g, '')
    .replace(/\bstr\b/gi, 'strength')
    .replace(/\bf\b/gi, 'weapon.force');
  return {
    damage,
    stun: String(track.toLowerCase() === 's'),
    ...(element && { [ELEMENTS[element]]: 'true' }),
    ...(falloff && { falloff }),
  };
}
