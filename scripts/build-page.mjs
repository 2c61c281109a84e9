// Bundles the script and the styles that every report carries inside it.
import { build } from 'esbuild';

await build({
  entryPoints: [
    { in: 'src/report/page/main.ts', out: 'page' },
    { in: 'src/report/page/style.css', out: 'page' },
  ],
  outdir: 'dist',
  bundle: true,
  minify: true,
  target: 'es2022',
  logLevel: 'warning',
});
