// A scenario is data from a stranger.
import { afterEach, describe, expect, test } from 'vitest';
import { runScenario, traceTrial } from '../../src/index.js';
import { renderHtml, renderSummary } from '../../src/report/index.js';
import { refusal, scenarioOf } from '../support/play.js';

const PROTOTYPES = [Object, Array, Function, String, Map].map(({ prototype }) => prototype);
const keysOfPrototypes = () => PROTOTYPES.map((prototype) => Reflect.ownKeys(prototype));
const untouched = keysOfPrototypes();
const CODE = 'globalThis.ran = 1';

afterEach(() => {
  expect(globalThis.ran).toBeUndefined();
  expect(keysOfPrototypes()).toEqual(untouched);
});

/** `label` goes wherever any text may, and `name` wherever a formula must be able to say it. */
function study(label, name) {
  const own = (key, value) => Object.fromEntries([[key, value]]);
  const weapons = [{ name: label, class: 'smg', damage: '8P', modes: 'SA' }];
  return scenarioOf({
    title: label,
    about: label,
    parameters: own(name, [2, 3]),
    builds: own(label, { skills: { automatics: `$${name}` }, weapons, tactics: ['single_shot'] }),
    variants: { raw: 'sr5', ...own(label, { modifiers: { 'attack.pool': own(label, { value: 1, about: label }) } }) },
    encounters: {
      ...own(label, { kind: 'fight', sides: { ...own(label, [label]), other: [label] } }),
      chain: {
        kind: 'test',
        steps: { ...own(name, { pool: `$${name}` }), last: { pool: `${name}.hits` } },
        metrics: own(label, `${name}.hits + 1`),
      },
    },
    expect: [{ encounter: 'chain', variant: label, at: own(name, 3), metric: label, near: 2 }],
  });
}

describe('an odd name is only a name', () => {
  const means = async (scenario) => {
    // An encounter's name seeds its dice, so only exact cells can be compared.
    const result = JSON.parse(JSON.stringify(await runScenario(scenario, { trials: 20 })));
    const exact = result.cells.filter(({ method }) => method === 'exact');
    return { result, exact: exact.map(({ metrics }) => Object.values(metrics).map(({ mean }) => mean)) };
  };
  let plain;

  test.each([
    ['__proto__', '__proto__'],
    ['constructor', 'constructor'],
    ['toString', 'toString'],
    [`'"\`\${${CODE}}*/;${CODE};//\\\n${CODE}\u2028</script><script>${CODE}</script>`, 'prototype'],
  ])('%j', async (label, name) => {
    const scenario = study(label, name);
    const { result, exact } = await means(scenario);
    expect(exact).toEqual((plain ??= await means(study('label', 'word'))).exact);
    expect(result.cells.map(({ at }) => Object.entries(at)).flat()).toHaveLength(8);
    expect(result.expectations.map(({ verdict }) => verdict)).toEqual(['passed']);
    expect(traceTrial(scenario, { variant: label }).lines.length).toBeGreaterThan(5);
    expect(renderSummary(result)).not.toMatch(/\[object |native code|undefined|NaN/);
    expect(renderHtml(result)).not.toContain(`<script>${CODE}`);
  });
});

test.each([
  'constructor',
  '__proto__',
  'self.constructor',
  'self.__proto__.x',
  'constructor(1)',
  'tostring()',
  '$constructor',
  'lookup(constructor, 1)',
  `self.constructor.constructor("${CODE}")()`,
  'self["constructor"]',
  'this',
  'process.exit(1)',
  'roller.seek(1)',
  'math.max(1, 2)',
  CODE,
  `1; ${CODE}`,
  `1 /* */ + (${CODE})`,
  `\`\${${CODE}}\``,
  `(() => ${CODE})()`,
])('the formula %s is refused', (pool) => {
  expect(refusal({ encounters: { e: { kind: 'test', pool } } })).toMatch(/^test.yaml:4:\d+: /);
});

test.each(['__proto__', 'constructor', 'toString'])('%s is not found where nobody declared it', (name) => {
  const fight = `encounters: { e: { kind: fight, sides: { a: [b], z: [b] } } }`;
  const builds = [
    `${name}: 1`,
    `attributes: { ${name}: 1 }`,
    `like: ${name}`,
    `weapons: [${name}]`,
    `tactics: [${name}]`,
    `system: ${name}`,
  ];
  const sources = [
    `${name}: { polluted: 1 }`,
    `variants: { v: ${name} }`,
    `rules: { ${name}: 1 }`,
    `encounters: { e: { kind: ${name} } }`,
    `encounters: { e: { kind: test, pool: 1 } }\nexpect: [{ metric: ${name}, min: 0 }]`,
    ...builds.map((build) => `builds: { b: { ${build} } }\n${fight}`),
  ];
  for (const source of sources) expect(refusal(source), source).toMatch(/^test.yaml:\d+:\d+: /);
});

test('a YAML tag cannot build an object', () => {
  expect(refusal(`title: !!js/function "function () { ${CODE} }"`)).toContain('not valid YAML');
});
