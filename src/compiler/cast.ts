import { keyOf, refuseUnknown, type Text } from '../input/names.js';
import type { Place } from '../input/problem.js';
import type { Tactic } from '../language/effect-schema.js';
import type { Formula } from '../language/ruleset.js';

/** What a sheet says about one rule or counter. */
export interface Stated {
  /** Its own value. In it, `inherited` is the gear's, or else the default. */
  own?: Formula;
  /** What its gear gives. Only the best counts. */
  gear: Formula[];
  adds: Formula[];
}

/** A sheet with everything that it is like, and all its gear, folded in. */
export interface Traits {
  stated: Map<string, Stated>;
  tags: Set<string>;
  /** Those of its tags that come from catalogue gear which a designer listed, and where that is listed. */
  gearTags: { tag: string; gear: string; at: Place }[];
  /** The system that its numbers are written in. Catalogue gear has none: rulesets patch it instead. */
  system?: string;
  /** Where only some of its numbers are in that system, as in a catalogue weapon with its own damage: which. */
  converts?: Set<string>;
  /** Values for the system being run, which take the place of converted ones. */
  overrides: Map<string, Formula>;
}

export type EntityKind = 'nobody' | 'scene' | 'side' | 'combatant' | 'weapon' | 'step';

/** What `for` can say in a metric or requirement. */
export const SUBJECTS: Record<string, EntityKind> = {
  sides: 'side',
  combatants: 'combatant',
  weapons: 'weapon',
  steps: 'step',
  scene: 'scene',
};

/** Anything with statistics, tags and counters. Its slot is its index in the cast. */
export interface Entity {
  kind: EntityKind;
  name: string;
  at: Place;
  traits: Traits;
  side: number;
  owner: number;
  /** Links that the encounter fixes, such as a spirit's master. */
  links: Map<string, number>;
  /** Counters whose starting values the encounter fixes, such as a square on the map. */
  starts: Map<string, number>;
  weapons: number[];
  /** Combatants listed together, with one build, are a troop. */
  troop: number;
  build: string;
  /** Absent for default tactics. */
  tactics?: Tactic[];
}

export const NOBODY = 0;
export const SCENE = 1;

export function noTraits(): Traits {
  return { stated: new Map(), tags: new Set(), gearTags: [], overrides: new Map() };
}

/** Everything in an encounter. */
export class Cast {
  readonly entities: Entity[] = [];
  private readonly stated = new Set<string>();

  constructor(scene: Traits, at: Place) {
    this.add({ kind: 'nobody', name: 'nobody', at });
    this.add({ kind: 'scene', name: 'the scene', at, traits: scene });
  }

  add(entity: Pick<Entity, 'kind' | 'name' | 'at'> & Partial<Entity>): number {
    const slot = this.entities.length;
    const side = entity.kind === 'side' ? slot : NOBODY;
    const added = {
      traits: noTraits(),
      side,
      owner: NOBODY,
      links: new Map(),
      starts: new Map(),
      weapons: [],
      troop: -1,
      build: '',
      ...entity,
    };
    this.entities.push(added);
    for (const keys of [added.traits.stated.keys(), added.traits.overrides.keys()])
      for (const key of keys) this.stated.add(key);
    return slot;
  }

  /** Whether any sheet says anything about this rule or counter. */
  states(key: string): boolean {
    return this.stated.has(key);
  }

  /** The entities whose sheets say something about this rule or counter. */
  stating(key: string): number[] {
    return this.states(key)
      ? [...this.entities.keys()].filter((slot) => this.entities[slot].traits.stated.has(key))
      : [];
  }

  slots(kind: EntityKind): number[] {
    return [...this.entities.keys()].filter((slot) => this.entities[slot].kind === kind);
  }

  /** The combatants of each troop. */
  troops(): number[][] {
    const troops: number[][] = [];
    for (const slot of this.slots('combatant')) (troops[this.entities[slot].troop] ??= []).push(slot);
    return troops;
  }

  /** The combatants with this name or build. */
  named(name: string): number[] {
    const key = keyOf(name);
    const matching = (field: 'name' | 'build'): number[] =>
      this.slots('combatant').filter((slot) => keyOf(this.entities[slot][field]) === key);
    return matching('name').length ? matching('name') : matching('build');
  }

  find(name: Text): number {
    return (
      this.named(name.text)[0] ??
      refuseUnknown(
        'name in this encounter',
        name,
        this.slots('combatant').map((slot) => this.entities[slot].name),
      )
    );
  }
}
