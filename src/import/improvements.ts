import { total } from './draft.js';
import type { Node } from './record.js';

/** Kinds that are only bookkeeping, or that the file's totals and the lists of gear already count. */
const SPOKEN_FOR =
  /^(Text|Restricted|Attribute|Attributelevel|Special(Tab|Skills)|MentorSpirit|Tradition|Smartlink|AdeptPower.*|MetageneticLimit|.*Cost|Notoriety|Essence.*)$/i;

/** The bonuses in a Chummer save. It remembers which were asked for, so that the rest can be reported. */
export class Improvements {
  private readonly active: Node[];
  private readonly unread: Set<Node>;

  constructor(character: Node) {
    this.active = character.all('improvements', 'improvement').filter((one) => one.isOn('enabled'));
    this.unread = new Set(this.active);
  }

  /** The unconditional bonuses of a kind, to the thing of that name. */
  of(kind: string, name = ''): Node[] {
    const found = this.active.filter(
      (one) => one.text('improvementttype') === kind && one.text('improvedname') === name && !one.has('condition'),
    );
    for (const one of found) this.unread.delete(one);
    return found;
  }

  /**
   * Bonuses add up, except that of those with one `unique` name only the best counts. The best `precedence0`, or else
   * all of `precedence1` together, is an alternative to the rest.
   */
  value(kind: string, name = ''): number {
    const groups = new Map<string, number[]>();
    for (const one of this.of(kind, name))
      groups.set(one.text('unique'), [...(groups.get(one.text('unique')) ?? []), one.number('val')]);
    const sum = (unique: string): number => total(groups.get(unique) ?? []);
    const best = (unique: string): number => Math.max(...(groups.get(unique) ?? []));
    const exclusive = groups.has('precedence0')
      ? best('precedence0')
      : groups.has('precedence1')
        ? sum('precedence1')
        : undefined;
    if (exclusive === undefined)
      return Math.trunc(total([...groups.keys()].map((unique) => (unique ? best(unique) : sum('')))));
    return Math.trunc(Math.max(exclusive + sum('precedence-1'), groups.has('') ? sum('') : -Infinity));
  }

  /** Those that nothing asked for, as in "WalkSpeed Ground 3". */
  leftOver(): string[] {
    return [...this.unread]
      .filter((one) => !SPOKEN_FOR.test(one.text('improvementttype')))
      .map((one) => {
        const subject = one.text('improvedname').replace(/^[\da-f-]{36}$/, one.text('unique').replaceAll('$', '$$$$'));
        const condition = one.has('condition') ? `(${one.text('condition')})` : '';
        return [one.text('improvementttype'), subject, one.number('val') || '', condition]
          .filter((part) => part)
          .join(' ');
      });
  }
}
