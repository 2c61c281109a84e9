import type { Command } from 'commander';
import { rootOption } from '../options.js';

export function declareStarting(program: Command): void {
  program
    .command('init')
    .description('write a short commented scenario that runs at once')
    .argument('[kind]', 'house-rule (the default), encounter, matrix or srs')
    .argument('[file]', 'the file to write (default: <kind>.yaml)')
    .option('--force', 'replace the file if it exists')
    .action(async (kind, file, flags) => (await import('../init.js')).init(kind, file, flags));

  program
    .command('workbench')
    .description('write nethits as one web page, which works offline')
    .option('--out <file>', 'the file to write (default: nethits.html)')
    .option('--force', 'replace a file that is not an earlier workbench')
    .action(async (flags) => (await import('../workbench.js')).workbench(flags));

  program
    .command('import')
    .description('turn Chummer saves, JSON exports and stat blocks into builds')
    .argument('<files...>', '.chum5, .chum5lz, a Chummer JSON export, an SR6 JSON export, or stat blocks as text')
    .option('--out <file>', 'write the builds to this file instead of printing them')
    .option('--force', 'replace that file if it exists')
    .option('--json', 'print one JSON document')
    .action(async (files, flags) => (await import('../import.js')).importFiles(files, flags));

  program
    .command('rules')
    .description("list a ruleset's rules, actions and catalogue, with their meaning and formulas")
    .argument('[name]', 'a ruleset, part, shipped house rule or file, or one rule of SR5', 'sr5')
    .argument('[rule]', 'the one rule, action or other entry to look up in it')
    .option('--search <text>', 'only entries that have all these words')
    .option('--diff <other>', 'only what differs under another ruleset, part, file or variant')
    .option('--variant <name>', 'which variant of a scenario file (default: the baseline)')
    .addOption(rootOption())
    .option('--json', 'print one JSON document')
    .action(async (name, rule, flags) => (await import('../rules.js')).rules(name, flags, rule));

  program
    .command('schema')
    .description('print the JSON Schema of scenario files, for editors')
    .action(async () => (await import('../init.js')).printSchema());
}
