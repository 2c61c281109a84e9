// Installs the dependencies in a fresh clone, which also builds, and otherwise only builds.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

execSync(existsSync('node_modules/esbuild') ? 'node scripts/build.mjs' : 'npm ci', { stdio: 'inherit' });
