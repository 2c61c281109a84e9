#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { packageVersion } from '../input/files.js';
import { InputError } from '../input/problem.js';
import { declareAnalysing } from './declare/analysing.js';
import { declareInspecting } from './declare/inspecting.js';
import { declareReporting } from './declare/reporting.js';
import { declareRunning } from './declare/running.js';
import { declareStarting } from './declare/starting.js';

const BAD_INPUT = 2;

const program = new Command('nethits')
  .description('Monte Carlo balance simulation for tabletop Shadowrun')
  .version(packageVersion())
  .exitOverride();
// Each command's code is loaded only when it is run, which keeps start-up short.
for (const declare of [declareStarting, declareRunning, declareAnalysing, declareInspecting, declareReporting])
  declare(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = BAD_INPUT;
  } else throw error;
}
