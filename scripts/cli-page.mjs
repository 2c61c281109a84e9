// Prints docs/cli.md from the help of the built command line: node scripts/cli-page.mjs > docs/cli.md
import { execFileSync } from 'node:child_process';

const help = (...command) =>
  execFileSync(process.execPath, ['dist/cli.js', ...command, '--help'], { encoding: 'utf8' }).trim();
const fenced = (text) => `\`\`\`text\n${text}\n\`\`\``;

const overview = help();
const commands = overview
  .split('Commands:')[1]
  .match(/(?<=^ {2})\w+/gm)
  .filter((name) => name !== 'help');

console.log(`# Command line

This page is generated from the help: \`node scripts/cli-page.mjs > docs/cli.md\`.

With \`--json\`, a command prints one JSON document on standard output and writes files only if \`--out\` is given. Progress and
timings go to standard error.

| Exit status | Means |
|---|---|
| 0 | Done |
| 1 | An \`expect\` failed or is undecided |
| 2 | Bad input. The message gives the file, line, column, cause and likely fix |
| 130 | Interrupted |

${[fenced(overview), ...commands.map((name) => `## ${name}\n\n${fenced(help(name))}`)].join('\n\n')}`);
