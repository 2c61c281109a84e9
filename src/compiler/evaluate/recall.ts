import { Grounds } from './grounds.js';
import type { Mark, Marks } from './marks.js';
import type { Scope, Term } from './scope.js';

/** The parts of a scope, besides self, that a rule can turn out to depend on. */
export const Uses = { attacker: 1, defender: 2, weapon: 4, each: 8, actions: 16, fixed: 32, rolls: 64 } as const;

interface Recalled {
  scope: Scope;
  uses: number;
  terms: Term[];
  marks: Mark[];
  grounds?: Grounds;
}

/** The newest situations are the likeliest to come again, and a long list would cost more than it saves. */
const MOST_SITUATIONS = 8;

function agree({ scope: then, uses }: Recalled, now: Scope): boolean {
  const a = then.situation;
  const b = now.situation;
  return (
    a.moment === b.moment &&
    (!(uses & Uses.attacker) || then.attacker === now.attacker) &&
    (!(uses & Uses.defender) || then.defender === now.defender) &&
    (!(uses & Uses.weapon) || then.weapon === now.weapon) &&
    (!(uses & Uses.each) || then.each === now.each) &&
    (!(uses & Uses.actions) || a.actions === b.actions) &&
    (!(uses & Uses.fixed) || a.fixed === b.fixed) &&
    (!(uses & Uses.rolls) || (a.rolls === b.rolls && a.rolling === b.rolling && a.outcome === b.outcome))
  );
}

/** Rules already worked out. Each holds in any scope that agrees in what it used. */
export class Recall {
  /** What the rule being worked out has used so far. */
  uses = 0;
  /** While facts still grow: those that it has read so far. */
  grounds: Grounds | undefined = undefined;
  private readonly known = new Map<string, Map<Scope['self'], Recalled[]>>();

  constructor(
    private readonly marks: Marks,
    private readonly isOn: boolean,
  ) {}

  clear(): void {
    this.known.clear();
  }

  /** Drops whatever rests on the facts about these names. */
  forget(grown: ReadonlySet<string>): void {
    const stands = ({ grounds }: Recalled): boolean => !!grounds && !grounds.restsOn(grown);
    for (const bySelf of this.known.values())
      for (const [self, situations] of bySelf)
        if (!situations.every(stands)) bySelf.set(self, situations.filter(stands));
  }

  /** A rule's value in this scope, from memory or else from `work`. Its marks are made either way. */
  value(key: string, scope: Scope, work: () => Term[]): Term[] {
    if (!this.isOn) return work();
    const { uses, marks, grounds: outer } = this;
    const situations = this.situationsOf(key, scope);
    for (let index = situations.length - 1; index >= 0; index--) {
      const entry = situations[index];
      if (!agree(entry, scope)) continue;
      if (entry.marks.length) marks.list.push(...entry.marks);
      this.uses = uses | entry.uses;
      if (entry.grounds) outer?.add(entry.grounds);
      return entry.terms;
    }
    const from = marks.list.length;
    this.uses = 0;
    const grounds = (this.grounds = outer && new Grounds());
    grounds?.add(key);
    const terms = work();
    if (grounds) outer?.add(grounds);
    this.grounds = outer;
    const made = marks.list.length > from ? [...new Set(marks.list.slice(from))] : [];
    if (situations.push({ scope, uses: this.uses, terms, marks: made, grounds }) > MOST_SITUATIONS) situations.shift();
    this.uses |= uses;
    return terms;
  }

  private situationsOf(key: string, { self }: Scope): Recalled[] {
    let bySelf = this.known.get(key);
    if (!bySelf) this.known.set(key, (bySelf = new Map<Scope['self'], Recalled[]>()));
    let situations = bySelf.get(self);
    if (!situations) bySelf.set(self, (situations = []));
    return situations;
  }
}
