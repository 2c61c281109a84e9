// Files as people type and save them give the same numbers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadScenario, runScenario } from '../../src/index.js';
import { chummerExport, imported, save } from '../import/characters.js';
import { folderWith } from '../support/play.js';

const SAVED = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'no last line end': (text) => text.trimEnd(),
};

const TYPED = {
  ...SAVED,
  capitals: (text) => text.toUpperCase(),
  'small letters': (text) => text.toLowerCase(),
  'accents on some mentions of a name': (text) =>
    text.replaceAll(': samurai', ': samuraï').replaceAll(' ork:', ' o\u0308rk:'),
  'quoted numbers': (text) => text.replace(/(?<=: )-?[\d.]+(?=[,\n]| })/g, '"$&"'),
  'spaces and hyphens in keys': (text) =>
    text.replaceAll('recoil_c', 'recoil c').replaceAll('single_shot', 'single-shot'),
  'British spelling': (text) => text.replaceAll('armor:', 'armour:').replaceAll('.armor', '.armour'),
  "a word processor's minus": (text) => text.replaceAll(': -', ': −'),
  'no-break spaces from a web page': (text) => text.replaceAll(': ', ':\u00a0'),
};

async function numbersOf(text) {
  const scenario = loadScenario(join(folderWith({ 'typed.yaml': text }), 'typed.yaml'));
  const { cells } = await runScenario(scenario, { seed: 'typed', trials: 100, method: 'sampled', workers: 1 });
  return cells.map(({ metrics }) => Object.values(metrics).map(({ mean }) => mean));
}

describe.each(['2-house-rule', '3-duel'])('the scenario %s', (name) => {
  const text = readFileSync(`scenarios/examples/${name}.yaml`, 'utf8').replaceAll('\r\n', '\n');
  // A fight takes longer to compile, so it gets many changes at once.
  const together = (source) =>
    ['quoted numbers', 'capitals', 'trailing spaces', 'Windows line ends', 'a byte-order mark'].reduce(
      (typed, change) => TYPED[change](typed),
      source,
    );
  let plain;

  it.each(name === '3-duel' ? [['many such changes', together]] : Object.entries(TYPED))(
    'is the same with %s',
    async (_, change) => {
      expect(change(text)).not.toBe(text);
      plain ??= await numbersOf(text);
      expect(await numbersOf(change(text))).toEqual(plain);
    },
  );
});

describe.each([
  ['a save', save()],
  ['an export', `${chummerExport()}\n`],
])('%s from Chummer', (_, text) => {
  it.each(Object.entries(SAVED))('is the same with %s', (_name, change) => {
    expect(imported(change(text), 'ONE.CHUM5').all.builds).toEqual(imported(text).all.builds);
  });
});
