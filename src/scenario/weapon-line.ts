// A weapon's statistics as the books print them.
import { keyOf, refuseUnknown, type Named, type Text } from '../input/names.js';
import { plainMinus } from '../input/numbers.js';
import { readDamageCode } from './damage-code.js';

const MODES = ['ss', 'sa', 'bf', 'fa'];
const FEEDS: Record<string, string> = {
  c: 'clip',
  m: 'magazine',
  cy: 'cylinder',
  b: 'break_action',
  belt: 'belt',
  d: 'drum',
  ml: 'muzzle',
};

function statistics(values: Record<string, string>, from: Text): Named<Text>[] {
  return Object.entries(values).map(([key, text]) => ({ key, name: key, at: from.at, value: { ...from, text } }));
}

export function readModes(modes: Text[]): Named<Text>[] {
  const listed = modes.flatMap((mode) =>
    mode.text
      .split(/[\s/,]+/)
      .filter((text) => text)
      .map((text) => ({ ...mode, text })),
  );
  for (const mode of listed)
    if (!MODES.includes(keyOf(mode.text)))
      refuseUnknown(
        'fire mode',
        mode,
        MODES.map((one) => one.toUpperCase()),
      );
  const values = Object.fromEntries(
    MODES.map((mode) => [mode, String(listed.some(({ text }) => keyOf(text) === mode))]),
  );
  return modes.length ? statistics(values, modes[0]) : [];
}

/** Spells out one printed statistic, such as `damage: 9S(e)`, `ap: -`, `accuracy: Physical` or `ammo: 42(c)`. */
export function readPrinted(entry: Named<Text>): Named<Text>[] {
  const { key, value } = entry;
  if (key === 'damage') return statistics(readDamageCode(value), value);
  if (key === 'skill' && /^[\p{L} -]+$/u.test(value.text) && !/ - /.test(value.text))
    return statistics({ skill: keyOf(value.text) }, value);
  if (key === 'accuracy')
    return statistics({ accuracy: value.text.replace(/(?<![\w.])physical\b/i, 'limits.physical') }, value);
  const [, ammo, feed] = (key === 'ammo' && /^(\d+) *\(?([a-z]+)\)?$/i.exec(value.text)) || [];
  if (feed) return statistics({ ammo, feed: Object.hasOwn(FEEDS, keyOf(feed)) ? FEEDS[keyOf(feed)] : feed }, value);
  return plainMinus(value.text) === '-' ? statistics({ [key]: '0' }, value) : [entry];
}
