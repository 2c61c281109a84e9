// What the writers need to know about a whole expression, worked out once for each.
import { GROUND_QUESTIONS } from '../../space/questions.js';
import { canBeZero } from '../ir/algebra.js';
import type { Expr, Store } from '../ir/expression.js';

/** Something whose change can change an expression's value. */
export type Input = Store | Expr;

interface Profile {
  inputs: ReadonlySet<Input>;
  /** Its parts, each counted wherever it occurs, up to `LARGE`. */
  size: number;
  canFail: boolean;
  /** It names an entity that is right only where some test has passed. */
  narrows: boolean;
  /** That of its dearest part. */
  price: number;
}

/** Far enough apart that size only settles ties. */
const PRICES = { plain: 0, line: 2, loop: 4, way: 6 };
const LARGE = 200;
const NO_INPUTS: ReadonlySet<Input> = new Set();
const profiles = new WeakMap<Expr, Profile>();

function inputsOf(expr: Expr, parts: readonly Profile[]): ReadonlySet<Input> {
  if (expr.op === 'var') return new Set([expr]);
  const sets = parts.map(({ inputs }) => inputs).filter(({ size }) => size > 0);
  if (sets.length < 2 && expr.op !== 'load' && expr.op !== 'reduce') return sets[0] ?? NO_INPUTS;
  const inputs = new Set<Input>();
  for (const set of sets) for (const input of set) inputs.add(input);
  if (expr.op === 'load') inputs.add(expr.store);
  if (expr.op === 'reduce') inputs.delete(expr.each);
  return inputs;
}

function priceOf(expr: Expr): number {
  if (expr.op === 'map') return 'findsWay' in GROUND_QUESTIONS[expr.question] ? PRICES.way : PRICES.line;
  return expr.op === 'reduce' ? PRICES.loop : PRICES.plain;
}

export function profileOf(expr: Expr): Profile {
  let profile = profiles.get(expr);
  if (profile) return profile;
  const { op, args } = expr;
  const parts = args.map(profileOf);
  profile = {
    inputs: inputsOf(expr, parts),
    size: 1,
    canFail: op === 'whole' || op === 'fail' || (op === '/' && canBeZero(args[1])),
    narrows: op === 'narrow',
    price: priceOf(expr),
  };
  for (const part of parts) {
    if (op !== 'reduce') profile.size = Math.min(LARGE, profile.size + part.size);
    profile.canFail ||= part.canFail;
    profile.narrows ||= part.narrows;
    profile.price = Math.max(profile.price, part.price);
  }
  profiles.set(expr, profile);
  return profile;
}

export function isVariable(input: Input): input is Expr {
  return 'op' in input;
}

const FEW_PARTS = 40;

/** Working all of it out is safe, and costs less than a branch that a processor cannot predict. */
export function isCheap(expr: Expr): boolean {
  const { size, canFail, narrows, price } = profileOf(expr);
  return size <= FEW_PARTS && !canFail && !narrows && price === PRICES.plain;
}

/** Conditions have no effects, so they can be tested in any order, unless one guards another that can fail. */
export function cheapestFirst(conditions: readonly Expr[]): readonly Expr[] {
  if (conditions.some((condition) => profileOf(condition).canFail)) return conditions;
  const price = (condition: Expr): number => profileOf(condition).price + Number(profileOf(condition).size > 8);
  return conditions.toSorted((a, b) => price(a) - price(b));
}
