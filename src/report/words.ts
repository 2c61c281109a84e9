import { withCommas } from '../input/limits.js';

export type Point = Record<string, number>;

/** `a, b and c`, or `a, b and 7 more`. */
export function listed(items: readonly string[], most = 6): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${withCommas(items.length - most)} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function pointInWords(at: Point): string {
  return Object.entries(at)
    .map(([name, value]) => `${name} = ${value}`)
    .join(', ');
}

/** ` at guards = 4`, or nothing where no parameter is swept. */
export function atPoint(at: Point): string {
  return Object.keys(at).length ? ` at ${pointInWords(at)}` : '';
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const METRICS = new Map([
  ['unfinished', 'share left unfinished'],
  ['draw', 'chance of a draw'],
  ['turns', 'length in turns'],
  ['attacks', 'number of attacks'],
  ['empty_attacks', 'number of attacks with no dice'],
  ['actions', 'number of actions'],
  ['rolls', 'number of rolls'],
  ['player_rolls', 'number of player rolls'],
  ['gm_rolls', 'number of GM rolls'],
  ['dice', 'number of dice'],
  ['seconds', 'game time in seconds'],
  ['hits', 'number of hits'],
  ['net_hits', 'number of net hits'],
  ['hit', 'chance to hit'],
  ['drop', 'chance to drop the target'],
  ['physical', 'Physical damage'],
  ['stun', 'Stun damage'],
  ['overwatch', 'Overwatch Score'],
  ['converged', 'chance of convergence'],
  ['alarm', 'chance of an alarm'],
  ['bricked', 'chance of a bricked deck'],
  ['located', 'chance of being located'],
  ['gave_up', 'chance of giving up'],
]);

const METRICS_OF_SOMEONE = new Map<string, (who: string) => string>([
  ['win', (who) => `win rate of ${who}`],
  ['down', (who) => `chance that ${who} goes down`],
  ['dead', (who) => `chance that ${who} dies`],
  ['damage_dealt', (who) => `damage dealt by ${who}`],
  ['damage_taken', (who) => `damage taken by ${who}`],
]);

/** A metric as a noun that can follow "the". */
export function metricInWords(name: string, rate: boolean): string {
  const [stem, ...rest] = name.split('.');
  const known = rest.length ? METRICS_OF_SOMEONE.get(stem)?.(rest.join('.')) : METRICS.get(name);
  const plain = stem.replaceAll('_', ' ') + (rate ? ' rate' : '');
  return known ?? (rest.length ? `${plain} of ${rest.join('.')}` : plain);
}
