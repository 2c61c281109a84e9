import { printable } from '../input/problem.js';
import type { TraceEvent, TraceTerm } from './events.js';

const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
const spaced = (name: string): string => name.replaceAll('_', ' ');

/** `agility 5 - recoil 1 - shocked 1 [dice.for_tests]`: a modifier of another rule than `own` names that rule. */
function sumOf(terms: TraceTerm[], own: string): string {
  const parts = terms.map(({ name, rule, modifier, value }, index) => {
    const source = modifier && rule !== own ? ` [${rule}]` : '';
    return `${value < 0 ? '- ' : index ? '+ ' : ''}${name} ${Math.abs(Number(value.toPrecision(6)))}${source}`;
  });
  return parts.join(' ');
}

function rollLine(event: TraceEvent & { is: 'roll' }): string | undefined {
  const { who, roll, dice, terms, limit, automatic, hitOn, rolled, hits, glitch, summed } = event;
  if (!dice && !automatic && !terms.length) return undefined;
  const pool = `${who} rolls ${spaced(roll)}: ${plural(dice, 'die', 'dice')}${terms.some(({ name }) => name !== `${roll}.pool`) ? ` (${sumOf(terms, `${roll}.pool`)})` : ''}`;
  if (summed) return `${pool} → ${hits}`;
  const manner = [
    limit !== undefined && `limit ${limit}`,
    hitOn !== 5 && `hits on ${hitOn}`,
    automatic && plural(automatic, 'automatic hit'),
  ];
  const notes = [
    rolled + automatic > hits && `${rolled + automatic} before the limit`,
    glitch && (rolled ? 'glitch' : 'critical glitch'),
  ];
  return [
    [pool, ...manner].filter((part) => part).join(', '),
    [plural(hits, 'hit'), ...notes].filter((part) => part).join(', '),
  ].join(' → ');
}

function detail(event: TraceEvent): string | undefined {
  switch (event.is) {
    case 'roll':
      return rollLine(event);
    case 'dice':
      return `${event.who} now has ${plural(event.hits, 'hit')} on ${spaced(event.roll)}`;
    case 'outcome':
      return `${event.succeeded ? 'success' : 'failure'}, ${plural(event.netHits, 'net hit')}`;
    case 'value':
      return event.value
        ? `${event.rule} ${event.value}${event.terms.length > 1 ? ` (${sumOf(event.terms, event.rule)})` : ''}`
        : undefined;
    case 'counter':
      return `${event.who}: ${event.name}${event.other ? ` on ${event.other}` : ''} ${event.before} → ${event.after}`;
    case 'status':
      return `${event.who}: ${event.name}${event.other ? ` on ${event.other}` : ''}${event.after === 0 ? ' ends' : event.after > 1 ? ` ${event.after}` : ''}`;
    case 'link':
      return `${event.who}: ${event.name} is now ${event.to ?? 'nobody'}`;
    default:
      return undefined;
  }
}

/** A trial as indented text. */
export function traceLines(events: readonly TraceEvent[]): string[] {
  let depth = 0;
  let phaseDepth = 0;
  return events.flatMap((event, index) => {
    let line: [number, string | undefined];
    if (event.is === 'turn') {
      line = [0, `Turn ${event.turn}${event.clock >= event.turn ? ` (turn ${event.clock + 1} of game time)` : ''}`];
      depth = phaseDepth = 1;
    } else if (event.is === 'turn_end') {
      line = [1, (events[index + 1]?.is ?? 'turn') === 'turn' ? undefined : 'The turn ends'];
      depth = phaseDepth = 2;
    } else if (event.is === 'phase') {
      line = [1, `${event.who} acts on ${event.score}`];
      depth = phaseDepth = 2;
    } else if (event.is === 'action') {
      const { who, action, target, weapon } = event;
      line = [
        phaseDepth,
        `${who}: ${spaced(action)}${target && target !== who ? ` at ${target}` : ''}${weapon ? ` with ${weapon}` : ''}`,
      ];
      depth = phaseDepth + 1;
    } else line = [depth, detail(event)];
    return line[1] ? ['  '.repeat(line[0]) + printable(line[1])] : [];
  });
}
