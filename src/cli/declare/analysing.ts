import { Option, type Command } from 'commander';
import { trialsOption, wholeNumber, withRunning, withScenario, workersOption } from '../options.js';

const METRIC = 'what to measure, such as win.runners or damage';

function analysis(program: Command, verb: string, description: string): Command {
  const command = withRunning(program.command(verb).description(description));
  const out = command.options.find(({ long }) => long === '--out') as Option;
  out.description = `where to write the report (default: reports/<file name>/${verb})`;
  return command.option('--encounter <name>', 'the one encounter to study (default: every one that the question fits)');
}

export function declareAnalysing(program: Command): void {
  analysis(program, 'solve', 'find the value of a swept parameter that meets a goal')
    .requiredOption('--for <parameter>', 'the swept parameter')
    .requiredOption(
      '--goal <goal>',
      'what you want, such as "win.runners >= 90%" or "damage = baseline"; repeat it for more',
      (goal: string, earlier: string[] = []) => [...earlier, goal],
    )
    .addOption(new Option('--largest', 'take the largest value that meets the goals').conflicts('smallest'))
    .option('--smallest', 'take the smallest value that meets the goals')
    .action(async (file, flags) => (await import('../analyse.js')).solveCommand(file, flags));

  analysis(program, 'blame', "split a variant's difference from the baseline among its rules")
    .option('--variant <name>', 'the variant to study, if there are several besides the baseline')
    .requiredOption('--metric <name>', METRIC)
    .option(
      '--orders <n>',
      'orders to sample when there are many rules (default: 16)',
      wholeNumber('--orders', 4, 10_000),
    )
    .action(async (file, flags) => (await import('../analyse.js')).blameCommand(file, flags));

  analysis(program, 'weights', 'rank what a point of each attribute, skill and armor is worth')
    .requiredOption('--build <name>', 'a build in the encounter, or one combatant')
    .requiredOption('--metric <name>', METRIC)
    .action(async (file, flags) => (await import('../analyse.js')).weightsCommand(file, flags));

  analysis(program, 'robustness', 'repeat the comparison at each level of play and under each preset of tactics')
    .option('--variant <name>', 'the one variant to study (default: all)')
    .option(
      '--metric <name>',
      "what to measure (default: the encounter's first metric, such as the first side's win rate)",
    )
    .action(async (file, flags) => (await import('../analyse.js')).robustnessCommand(file, flags));

  withScenario(program.command('tactics').description('say what each combatant learned, and what each variant changes'))
    .option('--encounter <name>', 'the one encounter to describe (default: every one in which anyone learns)')
    .option('--variant <name>', 'the one variant to describe (default: all, and the baseline for --out)')
    .addOption(trialsOption())
    .addOption(workersOption())
    .option('--out <file>', 'write it as lists of tactics that a scenario can include')
    .option('--force', 'replace that file if it exists')
    .action(async (file, flags) => (await import('../tactics.js')).tactics(file, flags));
}
