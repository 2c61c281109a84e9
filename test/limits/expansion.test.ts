import { expect, test } from 'vitest';
import { refusal } from '../support/play.js';

const FIGHT = 'encounters: { e: { kind: fight, sides: { a: [b], z: [{ build: b, count: 9 }] } } }';
const upTo = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** Twelve levels, each of which names the one below nine times. */
const fan = (level, item) => upTo(12, (at) => `n${at + 1}: ${level(`[${upTo(9, () => item(`n${at}`))}]`)}`);

test.each([
  ['brackets', `title: ${'['.repeat(1.9e6)}`],
  [
    'layers that read "inherited" twice',
    `parts: { ${upTo(40, (at) => `p${at}: { rules: { damage.value: "max(inherited, inherited + attack.glitch)" } }`)} }
variants: { v: [sr5, ${upTo(40, (at) => `p${at}`)}] }\nbuilds: { b: {} }\n${FIGHT}`,
  ],
  [
    'tactics',
    `builds: { b: { tactics: [{ use: n12 }] } }\n${FIGHT}
tactics: { n0: [delay], ${fan(String, (name) => `{ use: ${name} }`)} }`,
  ],
  [
    'steps of an action',
    `builds: { b: { tactics: [delay] } }\n${FIGHT}
actions: { n0: { effects: { change: stun, by: 0 } }, delay: { effects: { resolve: n12 } },
  ${fan(
    (list) => `{ effects: ${list} }`,
    (name) => `{ resolve: ${name} }`,
  )} }`,
  ],
  [
    'selections',
    `rules: { damage.value: "${'highest(enemies, each.stun + '.repeat(8)}1${')'.repeat(8)}" }\nbuilds: { b: {} }\n${FIGHT}`,
  ],
])('%s that multiply are refused at a limit', (_, source) => {
  expect(refusal(source)).toMatch(/^test.yaml:\d+:\d+: .*limit of/);
});
