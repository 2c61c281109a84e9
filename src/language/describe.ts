// A ruleset as a flat list of entries in plain text, for listing, searching and comparing.
import type { Named, Text } from '../input/names.js';
import type { Place } from '../input/problem.js';
import { isText, over, readsInherited, spelledOut } from './patch.js';
import type { Formula, Rule, Ruleset } from './ruleset.js';

export interface Described {
  what: string;
  name: string;
  about?: string;
  text: string;
  /** Where it was last changed. */
  at: Place;
}

const UNSPOKEN = new Set([
  'at',
  'key',
  'about',
  'label',
  'says',
  'role',
  'changes',
  'families',
  'level',
  'bare',
  'status',
  'action',
  'modifiers',
]);

function formulaText(formula: Formula): string {
  const text = spelledOut(formula).replace(/\s+/g, ' ');
  return formula.only ? `${text} (only where ${formula.only.text})` : text;
}

/** Any part of a ruleset, in the flow style of YAML. */
function inWords(value: unknown): string {
  if (isText(value)) return formulaText(value);
  if (!Array.isArray(value)) return `{ ${fieldsOf(value as object).join(', ')} }`;
  if (value.length && 'name' in value[0] && 'key' in value[0])
    return `{ ${namedOf(value as Named<unknown>[]).join(', ')} }`;
  return value.length === 1 ? inWords(value[0]) : `[${value.map(inWords).join(', ')}]`;
}

function namedOf(entries: Named<unknown>[]): string[] {
  return entries.map(({ name, value }) => `${name}: ${value === null ? 'null' : inWords(value)}`);
}

function fieldsOf(entry: object): string[] {
  if ('bare' in entry) return [`like: ${(entry as unknown as { like: Text }).like.text}`];
  return Object.entries(entry).flatMap(([key, value]) => {
    if (UNSPOKEN.has(key) || value === undefined || typeof value !== 'object') return [];
    return key === 'values' ? namedOf(value as Named<unknown>[]) : [`${key}: ${inWords(value)}`];
  });
}

function ruleText({ formulas }: Rule): string {
  return formulaText(formulas.reduce((older, newer) => over(newer, older)));
}

/** Whether a later formula has replaced a level of a rule outright, and with it that level's modifiers. */
export function isReplaced({ formulas }: Rule, level: number): boolean {
  return formulas.slice(level + 1).some((later) => !later.only && !readsInherited(later));
}

export function describeRuleset(ruleset: Ruleset): Described[] {
  const entries: Described[] = [];
  for (const rule of ruleset.rules.values()) {
    entries.push({
      what: 'rule',
      name: rule.key,
      about: rule.about?.text,
      text: ruleText(rule),
      at: rule.formulas[rule.formulas.length - 1].at,
    });
    for (const { key, value, when, about, at, level, status, action } of rule.modifiers.values()) {
      if (isReplaced(rule, level)) continue;
      const conditions = [status, action && `action.${action}`, when && formulaText(when)].filter(
        (condition) => condition,
      );
      const text = formulaText(value as Formula) + (conditions.length ? ` when ${conditions.join(' and ')}` : '');
      entries.push({ what: 'modifier', name: `${rule.key}: ${key}`, about: about?.text, text, at });
    }
  }
  const section = (what: string, all: ReadonlyMap<string, { at: Place; about?: Text }>, prefix = ''): void => {
    for (const [key, entry] of all)
      entries.push({
        what,
        name: prefix + key,
        about: entry.about?.text,
        text: fieldsOf(entry).join('; '),
        at: entry.at,
      });
  };
  const { tables, counters, statuses, costs, actions, triggers, targets, choices, tactics, requirements } = ruleset;
  const sections = {
    table: tables,
    counter: counters,
    status: statuses,
    cost: costs,
    action: actions,
    trigger: triggers,
    target: targets,
    choice: choices,
    tactics,
    requirement: requirements,
  };
  for (const [what, all] of Object.entries(sections)) section(what, all);
  for (const [kind, metrics] of ruleset.metrics) section('metric', metrics, `${kind}: `);
  for (const [name, { text: about, at }] of ruleset.tags) entries.push({ what: 'tag', name, about, text: '', at });
  for (const [systems, formulas] of ruleset.conversions) {
    for (const [key, formula] of formulas)
      entries.push({ what: 'conversion', name: `${systems}: ${key}`, text: formulaText(formula), at: formula.at });
  }
  for (const [shelf, sheets] of [...ruleset.catalogue, ['build', ruleset.builds] as const]) {
    for (const [key, layers] of sheets) {
      const text = layers.map((layer) => fieldsOf({ ...layer, name: undefined }).join('; ')).join(', then ');
      const [what, name] = shelf === 'build' ? [shelf, key] : ['catalogue', `${shelf}: ${key}`];
      entries.push({ what, name, about: layers[0].about?.text, text, at: layers[layers.length - 1].at });
    }
  }
  return entries;
}

interface Difference {
  before?: Described;
  after?: Described;
}

/** Without the very entries that another has too, which would take long to describe and cannot differ. */
function apartFrom(ruleset: Ruleset, other: Ruleset): Ruleset {
  const own = (value: unknown, rival: unknown): unknown => {
    if (!(value instanceof Map && rival instanceof Map)) return value;
    const kept = new Map<unknown, unknown>();
    value.forEach((entry, key) => entry === rival.get(key) || kept.set(key, own(entry, rival.get(key))));
    return kept;
  };
  const sections = Object.entries(ruleset).map(([section, value]) => [
    section,
    own(value, other[section as keyof Ruleset]),
  ]);
  return Object.fromEntries(sections) as Ruleset;
}

export function diffEntries(baseline: readonly Described[], other: readonly Described[]): Difference[] {
  const byName = (entries: readonly Described[]): Map<string, Described> =>
    new Map(entries.map((entry) => [`${entry.what} ${entry.name}`, entry]));
  const [before, after] = [byName(baseline), byName(other)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => ({ before: before.get(name), after: after.get(name) }))
    .filter((pair) => pair.before?.text !== pair.after?.text);
}

export function diffRulesets(baseline: Ruleset, other: Ruleset): Difference[] {
  return diffEntries(describeRuleset(apartFrom(baseline, other)), describeRuleset(apartFrom(other, baseline)));
}
