import { InputError, type Problem } from '../input/problem.js';
import type { Tally } from '../stats/tally.js';
import { perform, type Task } from './task.js';

/** An error loses its class on the way between threads, so bad input is sent as data. */
export type Reply = { tally: Tally | undefined } | { problems: Problem[] };

export default function work(task: Task): Reply {
  try {
    return { tally: perform(task) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}
