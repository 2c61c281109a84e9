import type { Scenario } from '../scenario/scenario.js';
import type { RunOptions } from './run.js';

/** Quoted for a POSIX shell, so that a pasted command runs nothing from the scenario. */
export function shellWord(word: string): string {
  return /^[\w./=,:%+@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command that gives a result again. It leaves out the options that cannot change one. */
export function commandFor(
  verb: string,
  { sources, parameters }: Scenario,
  options: RunOptions,
  extra: string[] = [],
): string {
  const given = (['trials', 'precision', 'seed', 'method'] as const).flatMap((name) =>
    options[name] === undefined ? [] : [`--${name}`, String(options[name])],
  );
  const settings = parameters
    .filter(({ at }) => !at?.line)
    .flatMap(({ key, values }) => ['--set', `${key}=${values.length > 1 ? `[${values.join()}]` : values[0]}`]);
  return ['nethits', verb, sources[0].name, ...extra, ...given, ...settings].map(shellWord).join(' ');
}
