import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support/play.js';

const USER = `
import { InputError, parseScenario, runScenario, type Result } from 'nethits';

const result: Result = await runScenario(parseScenario('encounters: { one: { kind: test, pool: 3 } }'));
const hits: number = result.cells[0].metrics.hits.mean;
// @ts-expect-error Were the types missing, this would not be an error.
void result.cell;
console.log(hits.toFixed(6), InputError.name);
`;

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Packing builds, so it is done in a copy, to leave dist/ to the tests that are using it. */
function pack(destination) {
  const copy = folderWith();
  for (const name of readdirSync('.')) {
    if (!['node_modules', 'dist', 'reports', '.git'].includes(name))
      cpSync(name, join(copy, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  run(copy, 'npm', 'pack', '--pack-destination', destination);
  return readdirSync(destination).find((name) => name.endsWith('.tgz'));
}

test('installed from its tarball, nethits makes a report, and the library has its types', ({ skip }) => {
  skip(process.env.CI !== 'true', 'it installs from the registry, so it runs only when CI=true');
  const home = folderWith({ 'package.json': '{ "type": "module" }', 'user.ts': USER });
  run(home, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', `./${pack(home)}`);

  const nethits = (...args) => run(home, join(home, 'node_modules/.bin/nethits'), ...args);
  nethits('init');
  const scenario = readdirSync(home).find((name) => name.endsWith('.yaml'));
  const [, report] = /^Report: (.+)$/m.exec(nethits('run', scenario, '--workers', '2'));
  expect(readFileSync(report, 'utf8').slice(0, 15).toLowerCase()).toBe('<!doctype html>');
  expect(JSON.parse(readFileSync(join(report, '../result.json'), 'utf8')).cells.length).toBeGreaterThan(1);

  const compiler = resolve('node_modules/typescript/bin/tsc');
  run(home, process.execPath, compiler, '--strict', '--module', 'nodenext', '--target', 'es2022', 'user.ts');
  expect(run(home, process.execPath, 'user.js')).toBe('1.000000 InputError\n');
}, 600_000);
