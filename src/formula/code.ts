import type { Roller } from '../dice/roller.js';
import type { Problem } from '../input/problem.js';

/** A generated program, as plain data that can be sent to a worker. */
export interface Code {
  source: string;
  stateSize: number;
  wholes: number[];
  fractions: number[];
  /** The errors that it can raise. In a message, `{}` stands for the offending value. */
  problems: Problem[];
}

/** The routines, other than the roller's, that generated code calls. */
export interface Host {
  fail(problem: number, value: number): never;
  /** Accepts a value that is whole but for rounding error, or fails. */
  whole(problem: number, value: number): number;
  nearMisses(misses: number, hitOn: number, glitchAt: number, glitched: number): number;
  /** Draw number `drawn` of 0 to `count` - 1, without replacement. */
  shuffled(drawn: number, count: number): number;
  /** This entity's place in the initiative order may have changed. */
  reorder(slot: number): void;
  note(note: number, ...values: number[]): void;
}

export interface Memory {
  state: Int32Array;
  /** The state at the start of a trial. */
  start: Int32Array;
  parameters: Float64Array;
  measures: Int32Array;
  counts: Float64Array;
}

let instances = 0;

/** Brings a program to life on this memory, and returns its entry points. */
export function instantiate<Entries>(code: Code, memory: Memory, roller: Roller, host: Host): Entries {
  // V8 shares optimised code between identical sources, and then cannot treat the arrays as constants.
  const head = `'use strict'; // ${instances++}\nconst [S, Z, P, M, U, K, F, roller, host] = given;\n`;
  const { state, start, parameters, measures, counts } = memory;
  const tables = [Int32Array.from(code.wholes), Float64Array.from(code.fractions)];
  const create = new Function('given', head + code.source) as (given: unknown[]) => Entries;
  return create([state, start, parameters, measures, counts, ...tables, roller, host]);
}
