import { nodesOf, parseFormula, type Syntax } from '../formula/parse.js';
import { find, keyOf, nameOf, refuseUnknown, type Named, type Text } from '../input/names.js';
import { parseNumber, readFlag, readNumber } from '../input/numbers.js';
import { checkAll, mapAll, refuse } from '../input/problem.js';
import type { Effect, Tactic } from './effect-schema.js';
import type { ActionSpec, MetricSpec, ModifierSpec, PartSpec, StatusSpec, TriggerSpec } from './part-schema.js';
import { DICE_CHANGES, EVENTS, SELECTIONS, type Ruleset } from './ruleset.js';
import { isLink, type Symbols } from './symbols.js';

/** The least and most arguments of each function. */
export const FUNCTIONS: ReadonlyMap<string, [number, number]> = new Map([
  ...['floor', 'ceil', 'round', 'abs'].map((name): [string, [number, number]] => [name, [1, 1]]),
  ...['sum', 'lowest', 'highest', 'lookup'].map((name): [string, [number, number]] => [name, [2, 2]]),
  ['min', [2, 99]],
  ['max', [2, 99]],
  ['if', [3, 3]],
  ['count', [1, 2]],
]);
const OVER_A_SELECTION = new Set(['count', 'sum', 'lowest', 'highest']);

/** The keys that each kind of effect takes, besides `when`, `else` and those of a selection. Needed ones end in `!`. */
const VERBS: Record<string, string[]> = {
  change: ['by!'],
  set: ['to!'],
  add: ['level', 'lasts'],
  remove: [],
  damage: ['as!', 'to', 'by', 'with'],
  move: [],
  spawn: [],
  perform: ['by', 'on', 'weapon', 'with'],
  resolve: ['on', 'with'],
  roll: ['by'],
  settle: [],
  dice: ['by'],
  then: [],
};
const COMMON_KEYS = ['at', 'when', 'else', 'for', 'where', 'at_most', 'around'];

function oneOf(name: Text | undefined, what: string, choices: readonly string[]): void {
  if (name && !choices.includes(keyOf(name.text))) refuseUnknown(what, name, choices);
}

/** Checks that every name in a part exists, whether or not an encounter will reach it. */
export class Checker {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly symbols: Symbols,
    private readonly parameters: ReadonlySet<string>,
  ) {}

  part(spec: PartSpec): void {
    const each =
      <T>(entries: Named<T | null>[] | undefined, check: (value: T) => unknown) =>
      (): unknown =>
        mapAll(entries ?? [], ({ value }) => value && check(value));
    const valued = (key: string, value?: Text): boolean =>
      !!this.ruleset.rules.get(key)?.values?.some((word) => word.key === keyOf(value?.text ?? ''));
    checkAll(
      () => this.formulas(spec.only),
      () => mapAll(spec.rules ?? [], ({ key, value }) => valued(key, value.value) || this.formulas(value.value)),
      each(spec.define, ({ value, is }) =>
        checkAll(
          () => this.formulas(value),
          () => oneOf(is, 'kind of rule', ['attribute', 'skill', 'stat', 'link']),
        ),
      ),
      each(spec.modifiers, (modifiers) => this.modifiers(modifiers)),
      each(spec.tables, (rows) =>
        mapAll<Text | Named<Text>, unknown>(rows, (row) =>
          this.formulas('key' in row ? (readNumber(nameOf(row), 'a row of a table'), row.value) : row),
        ),
      ),
      each(spec.counters, ({ start, min, max }) => {
        if (min && max && (parseNumber(min.text) ?? -Infinity) > (parseNumber(max.text) ?? Infinity))
          refuse(min.at, '"min" is above "max"');
        this.formulas(start, min, max);
      }),
      each(spec.statuses, (status) => this.status(status)),
      each(spec.rolls, ({ pool, limit, automatic, hit_on, explode }) =>
        this.formulas(pool, limit, automatic, hit_on, explode),
      ),
      each(spec.costs, ({ when, effects }) =>
        checkAll(
          () => this.formulas(when),
          () => this.effects(effects),
        ),
      ),
      each(spec.actions, (action) => this.action(action)),
      each(spec.triggers, (trigger) => this.trigger(trigger)),
      each(spec.targets, ({ among, where, highest }) =>
        checkAll(
          () => oneOf(among, 'selection', SELECTIONS),
          () => this.formulas(where, highest),
        ),
      ),
      each(spec.tactics, (list) => this.tactics(list)),
      () =>
        mapAll(spec.metrics ?? [], (kind) => [
          find(this.ruleset.metrics, nameOf(kind), 'kind of encounter'),
          each(kind.value, (metric) => this.metric(metric))(),
        ]),
      each(spec.requirements, (requirement) => [
        oneOf(requirement.for, 'subject', ['combatants', 'weapons', 'steps', 'scene']),
        this.formulas(requirement.holds),
      ]),
      each(spec.conversions, (rules) => each(rules, ({ value }) => this.formulas(value))()),
    );
  }

  formulas(...formulas: (Text | undefined)[]): void {
    mapAll(formulas, (formula) => formula && this.syntax(parseFormula(formula), formula));
  }

  metric(metric: MetricSpec): void {
    oneOf(metric.for, 'subject', ['sides', 'combatants']);
    oneOf(metric.is, 'kind of metric', ['rate']);
    if (metric.unit && readNumber(metric.unit, 'a unit') <= 0) refuse(metric.unit.at, 'a unit must be more than 0');
    this.formulas(metric.value, metric.when, metric.given, metric.per);
  }

  tactics(list: Tactic[]): void {
    mapAll(list, (tactic) => {
      if (!tactic.do === !tactic.use) refuse(tactic.at, 'a tactic needs either "do" or "use"');
      this.formulas(tactic.when);
    });
  }

  /** Rules that read each other, for the same entity, can never be worked out. */
  cycles(): void {
    const done = new Set<string>();
    const visit = (key: string, path: string[], from?: Text): void => {
      const rule = this.ruleset.rules.get(key);
      if (!rule || done.has(key)) return;
      if (path.includes(key)) {
        const cycle = [...path.slice(path.indexOf(key)), key];
        const changed = cycle.flatMap(
          (name) => this.ruleset.rules.get(name)?.formulas.filter(({ change }) => change) ?? [],
        );
        const hint = 'To build on the formula being replaced, write "inherited".';
        refuse((changed[0] ?? from)?.at, `these rules read each other in a cycle: ${cycle.join(' → ')}`, hint);
      }
      for (let level = rule.formulas.length - 1, reads = true; level >= 0 && reads; level--) {
        const terms = [...rule.modifiers.values()]
          .filter((term) => term.level === level)
          .flatMap(({ value, when }) => [value, when]);
        const formula = rule.formulas[level];
        for (const text of [formula, ...terms]) {
          for (const name of text ? plainNames(parseFormula(text)) : [])
            visit(name.replace(/^self\./, ''), [...path, key], text);
        }
        reads = !!formula.only || plainNames(parseFormula(formula)).includes('inherited');
      }
      done.add(key);
    };
    const written = this.ruleset.parts
      .filter(({ builtIn }) => !builtIn)
      .flatMap(({ spec }) => [spec.define, spec.rules, spec.modifiers]);
    for (const entries of written) for (const { key } of entries ?? []) visit(key, []);
  }

  private syntax(syntax: Syntax, formula: Text): void {
    const { at } = formula;
    if (syntax.is === 'name' && !this.symbols.follow(syntax.name)) {
      if (this.parameters.has(syntax.name))
        refuse(at, `unknown name "${syntax.name}"`, `Did you mean "$${syntax.name}"?`);
      this.symbols.refuse(syntax.name, at);
    }
    if (syntax.is === 'parameter' && syntax.name !== 'rating' && !this.parameters.has(syntax.name)) {
      refuseUnknown(
        'parameter',
        { text: `$${syntax.name}`, at },
        [...this.parameters].map((name) => `$${name}`),
      );
    }
    if (syntax.is === 'not') this.syntax(syntax.operand, formula);
    if (syntax.is === 'binary') mapAll([syntax.left, syntax.right], (side) => this.syntax(side, formula));
    if (syntax.is !== 'call') return;
    const { name, args } = syntax;
    const [least, most] =
      FUNCTIONS.get(name) ??
      (this.symbols.get(name) ? [2, 2] : refuseUnknown('function', { text: name, at }, FUNCTIONS.keys()));
    if (args.length < least || args.length > most) {
      refuse(
        at,
        `${name}() takes ${least}${most > least ? ' or more' : ''} argument${most > 1 ? 's' : ''}, not ${args.length}`,
      );
    }
    const first = { text: args[0].is === 'name' ? args[0].name : '', at };
    if (name === 'lookup') find(this.ruleset.tables, first, 'table');
    else if (OVER_A_SELECTION.has(name)) oneOf(first, 'selection', SELECTIONS);
    mapAll(name === 'lookup' || OVER_A_SELECTION.has(name) ? args.slice(1) : args, (arg) => this.syntax(arg, formula));
  }

  private modifiers(modifiers: Named<ModifierSpec | null>[] = []): void {
    mapAll(modifiers, ({ value }) => this.formulas(value?.value, value?.when));
  }

  private event(events: Text[] = [], families: Text[] = []): void {
    mapAll(events, (event) => oneOf(event, 'event', EVENTS));
    mapAll(families, (family) => {
      const key = keyOf(family.text);
      if (this.symbols.get(`action.${key}`) ?? this.symbols.get(`roll.${key}`)) return;
      refuseUnknown(
        'action or roll',
        family,
        [...this.ruleset.actions.values(), ...this.ruleset.rolls.values()].flatMap(({ families: all }) => [...all]),
      );
    });
  }

  private status(status: StatusSpec): void {
    checkAll(
      () => this.event(status.until, status.of),
      () => this.formulas(status.lasts, status.forbids, status.worth),
      () => this.modifiers(status.modifiers),
      () => this.effects(status.on_expiry),
    );
  }

  private trigger(trigger: TriggerSpec): void {
    checkAll(
      () => this.event(trigger.on, trigger.of),
      () => oneOf(trigger.for, 'subject', ['scene']),
      () => this.formulas(trigger.when),
      () => this.effects(trigger.effects),
    );
  }

  private action(action: ActionSpec): void {
    const { ruleset } = this;
    checkAll(
      () => action.cost && find(ruleset.costs, action.cost, 'cost'),
      () =>
        mapAll(
          [action.roll, action.against],
          (roll) => roll && keyOf(roll.text) !== 'none' && find(ruleset.rolls, roll, 'roll'),
        ),
      () => this.event(action.reacts, action.of),
      () => this.formulas(action.uses, action.needs, action.when, action.threshold, action.succeeds),
      () => this.bindings(action.rules),
      () => this.modifiers(action.modifiers),
      () => mapAll([action.before, action.on_success, action.on_failure, action.effects], (list) => this.effects(list)),
    );
  }

  private bindings(rules: Named<Text>[] = []): void {
    mapAll(rules, (entry) => [find(this.ruleset.rules, nameOf(entry), 'rule'), this.formulas(entry.value)]);
  }

  private effects(effects: Effect[] = []): void {
    mapAll(effects, (effect) => {
      if (effect.inherited) return oneOf(effect.inherited, 'effect', ['inherited']);
      this.keys(effect);
      const { ruleset } = this;
      return checkAll(
        () =>
          this.formulas(
            effect.when,
            effect.where,
            effect.at_most,
            effect.by,
            effect.to,
            effect.level,
            effect.lasts,
            effect.damage,
            effect.move,
          ),
        () =>
          mapAll([effect.on, effect.weapon, effect.around, effect.spawn], (entity) => entity && this.entity(entity)),
        () => mapAll([effect.change, effect.set], (name) => name && this.reference(name, 'counter')),
        () => mapAll([effect.add, effect.remove], (name) => name && this.reference(name, 'status')),
        () => mapAll([effect.perform, effect.resolve], (name) => name && find(ruleset.actions, name, 'action')),
        () =>
          effect.as &&
          oneOf(
            effect.as,
            'kind of damage',
            [...ruleset.actions.keys()].flatMap((key) => /^(.+)_harm$/.exec(key)?.[1] ?? []),
          ),
        () => effect.roll && find(ruleset.rolls, effect.roll, 'roll'),
        () => mapAll(effect.settle ?? [], (name) => find(ruleset.rules, name, 'rule')),
        () => oneOf(effect.dice, 'change to dice', DICE_CHANGES),
        () => oneOf(effect.for, 'selection', SELECTIONS),
        () => this.bindings(effect.with),
        () => this.effects([...(effect.then ?? []), ...(effect.else ?? [])]),
      );
    });
  }

  private keys(effect: Effect): void {
    const given = Object.keys(effect);
    const verbs = given.filter((key) => Object.hasOwn(VERBS, key));
    if (verbs.length !== 1) {
      const hint = verbs.length
        ? 'Make each a list item of its own.'
        : `Start it with one of: ${Object.keys(VERBS).join(', ')}.`;
      refuse(
        effect.at,
        verbs.length ? `one effect cannot both ${verbs.join(' and ')}` : 'this effect does nothing',
        hint,
      );
    }
    const [verb] = verbs;
    const allowed = [verb, ...COMMON_KEYS, ...VERBS[verb].map((key) => key.replace('!', ''))];
    const stray = given.find(
      (key) => !allowed.includes(key) || (!effect.for && ['where', 'at_most', 'around'].includes(key)),
    );
    if (stray)
      refuse(
        effect.at,
        `"${stray}" has no meaning in this "${verb}"`,
        `It takes: ${[...VERBS[verb], 'when', 'for'].join(', ').replaceAll('!', '')}.`,
      );
    const missing = VERBS[verb].find((key) => key.endsWith('!') && !given.includes(key.slice(0, -1)));
    if (missing) refuse(effect.at, `"${verb}" needs "${missing.slice(0, -1)}"`);
  }

  private entity(formula: Text): void {
    this.formulas(formula);
    const syntax = parseFormula(formula);
    if (syntax.is !== 'call' && !(syntax.is === 'name' && isLink(this.symbols.follow(syntax.name)))) {
      refuse(formula.at, `"${formula.text}" is a number, not someone`, 'Name a role, such as self or defender.');
    }
  }

  private reference(formula: Text, wanted: 'counter' | 'status'): void {
    this.formulas(formula);
    const syntax = parseFormula(formula);
    const meaning = syntax.is === 'name' || syntax.is === 'call' ? this.symbols.follow(syntax.name) : undefined;
    if (meaning?.is !== wanted) {
      const hint = meaning?.is === 'rule' ? 'To change a rule for a while, add a status that modifies it.' : undefined;
      refuse(formula.at, `"${formula.text}" is not a ${wanted}`, hint);
    }
    if (readFlag(meaning.counter.pair) !== (syntax.is === 'call'))
      refuse(formula.at, `only a pair's ${wanted} is written as name(a, b)`);
  }
}

function plainNames(syntax: Syntax): string[] {
  return nodesOf(syntax).flatMap((node) => (node.is === 'name' ? [node.name] : []));
}
