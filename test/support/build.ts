import { execFileSync } from 'node:child_process';

// Workers, the command line and the built-in rulesets all come from dist/.
export default function build() {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
}
