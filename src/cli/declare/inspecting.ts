import type { Command } from 'commander';
import { LIMITS } from '../../input/limits.js';
import { wholeNumber, withScenario } from '../options.js';

export function declareInspecting(program: Command): void {
  withScenario(program.command('check').description('validate a scenario without running it')).action(
    async (file, flags) => (await import('../check.js')).check(file, flags),
  );

  withScenario(program.command('trace').description('replay one trial, roll by roll'))
    .option('--encounter <name>', 'default: the first')
    .option('--variant <name>', 'default: the baseline')
    .option('--trial <n>', 'trials count from 0', wholeNumber('--trial', 0, LIMITS.trials))
    .action(async (file, flags) => (await import('../trace.js')).trace(file, flags));
}
