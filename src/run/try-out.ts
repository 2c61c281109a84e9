import type { Plan } from '../scenario/plan.js';
import { taskFor } from './batches.js';
import { perform } from './task.js';

const TRIALS = 64;
const MOST_GROUPS = 200;

/** Plays a few trials and throws them away, to find the errors that only play shows, such as half a die. */
export function tryOut({ groups }: Plan): void {
  const stride = Math.ceil(groups.length / MOST_GROUPS);
  groups.forEach((group, index) => index % stride || perform(taskFor(group, { key: group.key, from: 0, to: TRIALS })));
}
