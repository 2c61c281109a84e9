import { basename } from 'pathe';
import { disk } from '#disk';
import { packageFile, packageText } from '../input/files.js';
import { LIMITS } from '../input/limits.js';
import { keyOf, refuseUnknown, type Text } from '../input/names.js';
import { mapAll, refuse } from '../input/problem.js';
import { remember } from '../input/remember.js';
import type { PartSpec } from './part-schema.js';
import type { Part } from './ruleset.js';

/** The ruleset of a variant that names none, and the system of a build that states none. */
export const DEFAULT_RULESET = 'sr5';

/** Something that `extends` can name. A built-in ruleset is many files under one name. */
export interface Extendable {
  name: string;
  specs: PartSpec[];
  builtIn: boolean;
}

/** Finds a part of the scenario's own, or a file. `within` are the parts being expanded, which a name cannot mean. */
export type Finder = (name: Text, within: readonly Extendable[]) => Extendable | undefined;

let builtIn: Map<string, Extendable> | undefined;

function storedSpecs(path: string): PartSpec[] {
  return JSON.parse(packageText(`dist/${path}.json`)) as PartSpec[];
}

function storedPart(name: string): Extendable {
  let specs: PartSpec[] | undefined;
  return {
    name,
    builtIn: true,
    get specs() {
      return (specs ??= storedSpecs(`rulesets/${name}`));
    },
  };
}

/**
 * The built-in rulesets and parts, each read when it is first used. The build turns their YAML into JSON, since parsing
 * it takes longer than most runs.
 */
export function builtInParts(): ReadonlyMap<string, Extendable> {
  const names = (): string[] =>
    disk
      .list(packageFile('dist/rulesets'))
      .map((file) => basename(file, '.json'))
      .sort();
  return (builtIn ??= new Map(names().map((name) => [name, storedPart(name)])));
}

/** The seventh of SR5 that a pool of dice needs when nobody in particular rolls it. The rest takes longer to read than to solve it. */
export function poolRules(): Part[] {
  return storedSpecs('pool-rules').map((spec) => ({ name: DEFAULT_RULESET, spec, builtIn: true }));
}

function listed(part: Extendable, key: 'extends' | 'without' | 'requires' | 'conflicts'): Text[] {
  return part.specs.flatMap((spec) => spec[key] ?? []);
}

function checkCompany(order: Extendable[]): void {
  const keys = order.map(({ name }) => keyOf(name));
  mapAll(order, (part, index) => {
    // A built-in part's own lines mean nothing to the designer who combined it.
    const blame = (name: Text): Text['at'] | undefined =>
      part.builtIn ? order[order.length - 1].specs[0].at : name.at;
    for (const name of listed(part, 'requires')) {
      if (keys.slice(0, index).includes(keyOf(name.text))) continue;
      refuse(blame(name), `"${part.name}" requires "${name.text}"`, `Put "${name.text}" before it in "extends".`);
    }
    for (const name of listed(part, 'conflicts')) {
      if (keys.includes(keyOf(name.text)))
        refuse(blame(name), `"${part.name}" conflicts with "${name.text}"`, 'Leave one out.');
    }
  });
}

/** Every part that makes up a variant, once each, in the order of application. */
export function expandParts(variant: Extendable, findOwn: Finder, ownNames: Iterable<string> = []): Part[] {
  const expand = (part: Extendable, within: Extendable[]): Extendable[] => {
    const path = [...within, part];
    const resolve = (name: Text): Extendable => {
      const found = (part.builtIn ? undefined : findOwn(name, path)) ?? builtInParts().get(keyOf(name.text));
      const cycle = path.findIndex(
        (outer) => outer === found || (!found && keyOf(outer.name) === keyOf(name.text) && outer !== part),
      );
      if (cycle >= 0)
        refuse(
          name.at,
          `these extend each other in a cycle: ${[...path.slice(cycle), path[cycle]].map((one) => one.name).join(' → ')}`,
        );
      if (within.length >= LIMITS.nesting)
        refuse(name.at, `"extends" goes deeper than the limit of ${LIMITS.nesting} levels`);
      return found ?? refuseUnknown('ruleset or part', name, [...builtInParts().keys(), ...ownNames]);
    };
    const extended = new Set(mapAll(listed(part, 'extends'), (name) => expanded(resolve(name), path)).flat());
    mapAll(listed(part, 'without'), (name) => {
      const left = [...extended].find((one) => keyOf(one.name) === keyOf(name.text));
      extended.delete(
        left ??
          refuseUnknown(
            'part to leave out',
            name,
            [...extended].map((one) => one.name),
          ),
      );
    });
    return [...extended, part];
  };
  const known = new Map<Extendable, Extendable[]>();
  const expanded = (part: Extendable, within: Extendable[]): Extendable[] =>
    remember(known, part, () => expand(part, within));

  const order = [...new Set([builtInParts().get(DEFAULT_RULESET) as Extendable, ...expand(variant, [])])];
  checkCompany(order);
  return order.flatMap(({ name, specs, builtIn: isBuiltIn }) =>
    specs.map((spec) => ({ name, spec, builtIn: isBuiltIn })),
  );
}
