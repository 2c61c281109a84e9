import type { Mark } from './builder.js';
import type { Scope, Term } from './scope.js';

/** The parts of a scope, besides self, that a rule can turn out to depend on. */
export const Uses = { attacker: 1, defender: 2, weapon: 4, each: 8, actions: 16, fixed: 32, rolls: 64 } as const;

interface Recalled {
  scope: Scope;
  uses: number;
  terms: Term[];
  marks: Mark[];
}

function agree({ scope: then, uses }: Recalled, now: Scope): boolean {
  const a = then.situation;
  const b = now.situation;
  return (
    a.atStart === b.atStart &&
    (!(uses & Uses.attacker) || then.attacker === now.attacker) &&
    (!(uses & Uses.defender) || then.defender === now.defender) &&
    (!(uses & Uses.weapon) || then.weapon === now.weapon) &&
    (!(uses & Uses.each) || then.each === now.each) &&
    (!(uses & Uses.actions) || a.actions === b.actions) &&
    (!(uses & Uses.fixed) || a.fixed === b.fixed) &&
    (!(uses & Uses.rolls) || (a.rolls === b.rolls && a.rolling === b.rolling && a.outcome === b.outcome))
  );
}

/** Rules already worked out in the function being compiled. Each holds in any scope that agrees in what it used. */
export class Recall {
  /** What the rule being worked out has used so far. */
  uses = 0;
  private readonly known = new Map<object, Map<number, Recalled[]>>();
  /** The rules that some action or effect has been seen to override or fix. */
  private readonly contextual = new Map<string, number>();
  private readonly seen = new WeakSet<object>();

  clear(): void {
    this.known.clear();
  }

  /** Notes that reading a rule depends on whether the situation overrides or fixes it. */
  consult(key: string, { situation: { actions, fixed } }: Scope): void {
    if (!this.seen.has(actions))
      for (const { rules = [] } of actions) for (const rule of rules) this.learn(rule.key, Uses.actions);
    if (!this.seen.has(fixed)) for (const rule of fixed.keys()) this.learn(rule, Uses.fixed);
    this.seen.add(actions).add(fixed);
    this.uses |= this.contextual.get(key) ?? 0;
  }

  find(rule: object, scope: Scope): Recalled | undefined {
    return this.known
      .get(rule)
      ?.get(scope.self.id)
      ?.find((entry) => agree(entry, scope));
  }

  keep(rule: object, entry: Recalled): void {
    const bySelf = this.known.get(rule) ?? new Map<number, Recalled[]>();
    const { id } = entry.scope.self;
    // The newest situations are the likeliest to come again, and a long list would cost more than it saves.
    this.known.set(rule, bySelf.set(id, [entry, ...(bySelf.get(id) ?? []).slice(0, 7)]));
  }

  private learn(key: string, use: number): void {
    const uses = this.contextual.get(key) ?? 0;
    if (uses & use) return;
    this.contextual.set(key, uses | use);
    this.clear();
  }
}
