import { LIMITS } from '../../input/limits.js';
import { readFlag } from '../../input/numbers.js';
import { contractRule, type ContractName } from '../../language/contract.js';
import { isBuiltIn, type Roll, type ROLL_RULES, type Rule } from '../../language/ruleset.js';
import { AFTERTHOUGHT, EXPLODING, SUMMED, WILD } from '../../runtime/dice/odds.js';
import { entityAt } from '../evaluate/evaluator.js';
import { ask, labelled, ruleTerms } from '../evaluate/rules.js';
import { within, withResults, withRoles, type Results, type Rolling, type Scope } from '../evaluate/scope.js';
import { and, atMost, bits, equal, max, min, minus, not, or, plus, sum, truth } from '../ir/algebra.js';
import { constant, create, FALSE, NONE, TRUE, TRUTH, variable, type Expr } from '../ir/expression.js';
import { assign, type Statement } from '../ir/statement.js';
import { fire } from './events.js';
import type { Specialiser } from './specialiser.js';

const HITS = { least: 0, most: 4095, whole: true };
const NEVER = constant(255);

type Aspect = (typeof ROLL_RULES)[number];

export function askWhole(
  specialiser: Specialiser,
  name: ContractName<'rules'>,
  scope: Scope,
  what: string = name,
): Expr {
  const { at } = contractRule(specialiser.stage.ruleset, name);
  return specialiser.builder.whole(what, at, () => ask(specialiser, name, scope));
}

/** One roll, from picking up the dice to counting the hits. Between the two, reactions can change the dice. */
export class Throw {
  private readonly rolling: Rolling;
  private readonly dice: Expr;
  private readonly automatic: Expr;
  private readonly hitOn: Expr;
  private readonly glitchAt: Expr;
  private readonly raw: Expr;
  private readonly glitch: Expr;
  private readonly softened: Expr;
  /** It had no hits before a reroll, which leaves a critical glitch as it was. */
  private readonly fumbled: Expr;
  private readonly draw: Statement & { do: 'service' };
  private limit: Expr;
  private changed = false;

  constructor(
    private readonly specialiser: Specialiser,
    private readonly roll: Roll,
    private readonly roller: Expr,
    outer: Scope,
    part?: Rolling['part'],
  ) {
    const { builder } = specialiser;
    const summed = readFlag(roll.summed);
    this.rolling = { roll, part };
    const before = this.scope(outer, {});
    specialiser.marks.inPlay(roll.changes);
    fire(specialiser, 'before_roll', before);
    let pool = builder.hold(max(FALSE, this.aspect('pool', before)));
    const tooMany = {
      at: this.blamed('pool'),
      message: `the ${roll.key} pool is {} dice, past the limit of ${LIMITS.dice}`,
    };
    builder.require(atMost(pool, constant(LIMITS.dice)), tooMany, pool);
    this.dice = pool = builder.atMost(pool, LIMITS.dice);
    const scope = this.scope(outer, { dice: pool });
    this.limit = builder.hold(max(FALSE, this.aspect('limit', scope)));
    this.automatic = builder.hold(this.aspect('automatic', scope));
    this.hitOn = summed ? constant(SUMMED) : builder.hold(this.aspect('hit_on', scope));
    const badFace = { at: this.blamed('hit_on'), message: `${roll.key}.hit_on must be from 2 to 6, but came to {}` };
    if (!summed)
      builder.require(and(atMost(constant(2), this.hitOn), atMost(this.hitOn, constant(6))), badFace, this.hitOn);
    this.glitchAt = summed
      ? NEVER
      : builder.hold(min(max(TRUE, askWhole(specialiser, 'dice.glitch_ones', scope)), NEVER));
    const flags = summed
      ? []
      : (['dice.explode', 'dice.wild'] as const).map((key) => truth(ask(specialiser, key, scope)));
    const style = sum([this.hitOn, ...flags], [1, EXPLODING, WILD]);
    const terms = labelled(
      builder.tracing ? ruleTerms(specialiser, contractRule(specialiser.stage.ruleset, 'dice.pool'), before) : [],
    );

    // An empty pool uses up a draw too, which keeps variants, and a trace and its run, in step.
    const outcome = variable();
    this.softened = builder.mutable(FALSE, TRUTH);
    this.fumbled = builder.mutable(FALSE, TRUTH);
    const readsGlitch = { op: 'is_read', variable: (this.glitch = builder.mutable(FALSE, TRUTH)) } as const;
    // One hit is kept apart from none whatever the limit, since a critical glitch turns on it.
    const cap = summed ? constant(NONE) : max(TRUE, minus(this.limit, this.automatic));
    builder.note({ is: 'cue', name: roll.key }, () => []);
    this.draw = {
      do: 'service',
      service: 'roller.roll',
      args: [pool, style, this.glitchAt, cap, create(readsGlitch, [], TRUTH)],
      result: outcome,
    };
    builder.emit(this.draw, assign(this.glitch, bits('&', outcome, 1, 1)));
    this.raw = builder.mutable(bits('>>', outcome, 1, HITS.most), HITS);
    builder.note({ is: 'roll', name: roll.key, terms: terms.labels, summed }, () => [
      ...[roller, pool, this.limit, this.automatic, this.hitOn, this.raw, this.hits, this.glitch],
      ...terms.values,
    ]);
  }

  get hits(): Expr {
    return max(FALSE, min(plus(this.raw, this.automatic), this.limit));
  }

  get results(): Results {
    const { dice, glitch } = this;
    const critical_glitch = and(glitch, this.hitless, not(this.softened));
    const results = { hits: this.hits, dice, glitch, critical_glitch, rolled: TRUE };
    // Hits above the limit are one branch of an exact walk, unless a formula looks at them.
    const uncapped = (value: Expr): PropertyDescriptor => ({
      enumerable: true,
      get: (): Expr => (this.uncap(), value),
    });
    return Object.defineProperties(results, { raw_hits: uncapped(this.raw), misses: uncapped(this.misses) });
  }

  /** Lets the roller's triggers and reactions change the dice. */
  react(outer: Scope): void {
    const { builder } = this.specialiser;
    const scope = within(this.scope(outer, this.results), {
      rolling: { ...this.rolling, change: (what, amount) => this.change(what, amount) },
    });
    const before = builder.tracing ? builder.hold(this.hits) : FALSE;
    fire(this.specialiser, 'after_roll', scope);
    if (!this.changed) return;
    this.limit = builder.hold(max(FALSE, this.aspect('limit', this.scope(outer, this.results))));
    builder.note({ is: 'dice', name: this.roll.key }, () => [this.roller, this.hits, before]);
  }

  finish(outer: Scope): void {
    fire(this.specialiser, 'roll_end', this.scope(outer, this.results));
  }

  private get hitless(): Expr {
    return or(equal(this.raw, FALSE), this.fumbled);
  }

  private get misses(): Expr {
    return max(FALSE, minus(this.dice, this.raw));
  }

  private uncap(): void {
    this.draw.args[3] = constant(NONE);
  }

  private change(what: string, by: Expr): void {
    const { builder } = this.specialiser;
    this.changed = true;
    this.uncap();
    const amount = max(FALSE, by);
    const drawn = variable(HITS);
    const gain = (hits: Expr): void => builder.emit(assign(this.raw, plus(this.raw, hits)));
    if (what === 'soften_glitch') {
      // A critical glitch becomes an ordinary one, and an ordinary one is cancelled.
      builder.emit(assign(this.glitch, this.results.critical_glitch as Expr));
      builder.emit(assign(this.softened, TRUE));
    } else if (what === 'hits') gain(amount);
    else if (what === 'raise') {
      builder.emit({
        do: 'service',
        service: 'host.nearMisses',
        args: [this.misses, this.hitOn, this.glitchAt, this.glitch],
        result: drawn,
      });
      gain(min(amount, drawn));
    } else {
      const dice = what === 'add' ? min(amount, constant(LIMITS.dice)) : min(amount, this.misses);
      const flags = readFlag(this.roll.summed) ? 0 : AFTERTHOUGHT + (what === 'add' ? EXPLODING : 0);
      const style = plus(this.hitOn, constant(flags));
      if (what === 'reroll') builder.emit(assign(this.fumbled, this.hitless));
      builder.note({ is: 'cue', name: what }, () => []);
      builder.emit({
        do: 'service',
        service: 'roller.roll',
        args: [dice, style, NEVER, constant(NONE), FALSE],
        result: drawn,
      });
      gain(bits('>>', drawn, 1, HITS.most));
    }
  }

  private scope(outer: Scope, results: Results): Scope {
    return within(withResults(withRoles(outer, { self: this.roller }), this.roll.key, results), {
      rolling: this.rolling,
    });
  }

  /** The engine reads `dice.pool`, which by default is the roll's own `.pool`. Rules for every roll go there. */
  private aspect(aspect: Aspect, scope: Scope): Expr {
    return askWhole(this.specialiser, `dice.${aspect}`, scope, `${this.roll.key}.${aspect}`);
  }

  /** The designer's formula that is likeliest to be at fault. */
  private blamed(aspect: Aspect): Roll['at'] {
    const { specialiser } = this;
    const rules = [`${this.roll.key}.${aspect}`, `dice.${aspect}`].map(
      (key) => specialiser.stage.ruleset.rules.get(key) as Rule,
    );
    const written = rules
      .flatMap(({ formulas, modifiers }) => [...formulas, ...modifiers.values()])
      .findLast((one) => !isBuiltIn(one));
    return (written ?? entityAt(specialiser, this.roller.least)).at;
  }
}
