// What it takes to run nethits in a browser: its code as one script, and the files that the code reads.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { librariesIn, licencesOf } from './licences.mjs';

/** The folders of the libraries in the bundles made so far. */
const libraries = new Set();

/** The text of one script or style sheet, with all that it imports. */
export async function bundle(entry, format = 'iife') {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    write: false,
    metafile: true,
    platform: 'browser',
    target: 'es2022',
    alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
    // A page draws its charts with the copy of Vega that it carries, and has no terminal to colour.
    external: ['vega', 'vega-lite', '@colors/colors'],
    logLevel: 'warning',
  });
  for (const folder of librariesIn(metafile)) libraries.add(folder);
  return outputFiles[0].text;
}

export function licencesOfBundles() {
  return licencesOf(libraries);
}

/** The text of each file of the package that the library reads, by its path. */
export function shippedFiles() {
  const paths = ['dist/rulesets', 'dist/page', 'scenarios'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.\w+$/.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  return Object.fromEntries(
    ['package.json', 'dist/experience.json', 'dist/pool-rules.json', ...paths.sort()].map((path) => [
      path,
      readFileSync(path, 'utf8'),
    ]),
  );
}
