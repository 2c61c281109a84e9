// Bundles the source into dist/, and reads the built-in rulesets once so that runs need not parse their YAML.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { librariesIn, licencesOf } from './licences.mjs';

/** Nearly every command needs these, and Node takes a tenth of a second to load their many files. */
const BUNDLED = [
  'cli-table3',
  'commander',
  'dequal',
  'fastest-levenshtein',
  'jsep',
  'jstat',
  'pathe',
  'seedrandom',
  'simple-statistics',
  'yaml',
  'zod',
];
const ENTRY_POINTS = {
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
  worker: 'src/run/worker.ts',
  precompile: 'src/language/precompile.ts',
};
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const common = {
  bundle: true,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // For the libraries that are CommonJS.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
  metafile: true,
  // Less text is quicker to load. Names stay and lines stay short, so that a stack trace can be read.
  minifyWhitespace: true,
  lineLimit: 200,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
};

/** One letter outside ASCII makes V8 hold all the text at twice the size. */
const inAscii = (json) => json.replace(/[^ -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);

rmSync('dist', { recursive: true, force: true });
// Each is built apart, since code that they shared would be cut into more files.
const builds = await Promise.all(
  Object.entries(ENTRY_POINTS).map(([name, source]) =>
    build({ ...common, entryPoints: { [name]: source }, outdir: 'dist', splitting: true }),
  ),
);
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/LICENSES.txt', licencesOf(new Set(builds.flatMap(({ metafile }) => [...librariesIn(metafile)]))));
await import('./build-page.mjs');

const { poolRulesIn, readBuiltInParts } = await import('../dist/precompile.js');
rmSync('dist/precompile.js');
try {
  mkdirSync('dist/rulesets');
  const store = (name, data) => writeFileSync(`dist/${name}.json`, inAscii(JSON.stringify(data)));
  const parts = readBuiltInParts('src/rulesets');
  for (const [name, { specs }] of parts) store(`rulesets/${name}`, specs);
  store('pool-rules', poolRulesIn(parts));
  store('experience', JSON.parse(readFileSync('experience/weights.json', 'utf8')));
} catch (error) {
  console.error(error.name === 'InputError' ? error.message : error);
  process.exit(1);
}
await import('./build-workbench.mjs');
