import { InvalidArgumentError, Option, type Command } from 'commander';
import { LIMITS } from '../../input/limits.js';
import type { Shard } from '../../run/shares.js';
import { forceOption, jsonOption, outOption, precisionOption, wholeNumber, withRunning } from '../options.js';

function shard(text: string): Shard {
  const [index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1) ?? [];
  if (!(Number(index) >= 1 && Number(index) <= Number(count)))
    throw new InvalidArgumentError('Write it as I/N, such as 2/8, with I from 1 to N.');
  return { index: Number(index), count: wholeNumber('--shard', 1, LIMITS.cells)(count) };
}

export function declareRunning(program: Command): void {
  withRunning(program.command('run').description('run a scenario, print a summary and write a report'))
    .addOption(precisionOption())
    .addOption(
      new Option('--shard <I/N>', 'do part I of N of the work, for merge to join')
        .argParser(shard)
        .conflicts('precision'),
    )
    .addOption(
      new Option('--watch', 'run again whenever one of its files is saved').conflicts(['shard', 'resume', 'json']),
    )
    .action(async (file, flags) =>
      flags.watch ? (await import('../watch.js')).watch(file, flags) : (await import('../run.js')).run(file, flags),
    );

  program
    .command('merge')
    .description('join the shards of a study, print a summary and write a report')
    .argument('<dir...>', 'the folders that run --shard wrote to')
    .addOption(jsonOption())
    .addOption(outOption())
    .addOption(forceOption())
    .action(async (folders, flags) => (await import('../merge.js')).merge(folders, flags));
}
