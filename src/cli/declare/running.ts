import type { Command } from 'commander';
import { precisionOption, withRunning } from '../options.js';

export function declareRunning(program: Command): void {
  withRunning(program.command('run').description('run a scenario, print a summary and write a report'))
    .addOption(precisionOption())
    .action(async (file, flags) => (await import('../run.js')).run(file, flags));
}
