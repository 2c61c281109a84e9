import type { Command } from 'commander';
import { LIMITS } from '../../input/limits.js';
import { point, precisionOption, trialsOption, wholeNumber, withScenario } from '../options.js';

const dice = (flag: string, least = 0): ((text: string) => number) => wholeNumber(flag, least, LIMITS.dice);

export function declareInspecting(program: Command): void {
  program
    .command('odds')
    .description('exact odds of one test or of summed dice, with no file')
    .argument('<dice>', 'a pool such as 12, or a sum such as 3d6+12')
    .option('--vs <dice>', 'the opposing pool', dice('--vs'))
    .option('--limit <hits>', 'the most hits that count', dice('--limit'))
    .option('--threshold <hits>', 'the hits, net hits or total needed (default: 1 hit)', dice('--threshold'))
    .option('--edge <use>', 'second_chance, push_the_limit or push_after_rolling')
    .option('--edge-dice <n>', 'the Edge attribute (default: 3)', dice('--edge-dice', 1))
    .option('--passes', 'the action phases that a sum gives as an initiative score')
    .option('--pass-cost <n>', 'what each pass takes off the score (default: 10)', dice('--pass-cost', 1))
    .option('--json', 'print one JSON document')
    .action(async (pool, flags) => (await import('../odds.js')).odds(pool, flags));

  program
    .command('bench')
    .description('measure this machine, beside the baseline')
    .argument('[file]', 'measure this scenario instead of the standard workloads')
    .option('--all', 'add whole runs, every analysis, importer and report format, and growth')
    .option('--only <text>', 'measure only the rows whose name has this text')
    .option('--json', 'print one JSON document')
    .action(async (file, flags) => (await import('../bench.js')).bench(file, flags));

  withScenario(program.command('check').description('validate a scenario without running it')).action(
    async (file, flags) => (await import('../check.js')).check(file, flags),
  );

  withScenario(program.command('explain').description("show a rule's value term by term, with the part that set each"))
    .argument('<rule>', 'a rule, such as soak.pool')
    .option('--encounter <name>', 'which encounter (default: the first)')
    .option('--variant <name>', 'which variant (default: every one)')
    .option('--at <name=value>', 'the point of a sweep (default: the first)', point)
    .option('--attacker <name>', 'who acts (default: the first combatant)')
    .option('--defender <name>', 'whom it acts on (default: the first opponent)')
    .option('--weapon <name>', "with what (default: the encounter's weapon, or the attacker's first)")
    .option('--action <name>', "the action under way (default: the encounter's, or none)")
    .action(async (file, rule, flags) => (await import('../explain.js')).explain(file, rule, flags));

  withScenario(program.command('trace').description('tell the story of one trial'))
    .option('--rolls', 'add every pool with its terms, and each number that changed')
    .option('--encounter <name>', 'which encounter (default: the first)')
    .option('--variant <name>', 'which variant (default: the baseline)')
    .option('--trial <n>', 'which trial, counting from 0', wholeNumber('--trial', 0, LIMITS.trials))
    .option('--at <name=value>', 'the point of a sweep (default: the first)', point)
    .addOption(trialsOption())
    .addOption(precisionOption())
    .action(async (file, flags) => (await import('../trace.js')).trace(file, flags));
}
