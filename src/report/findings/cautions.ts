// What a reader must know before trusting any figure.
import type { Cell, Result } from '../../result/result.js';
import { counted, inSentence, print, ROUNDING } from '../figures.js';
import { groupBy, measured, pointFor, unfinishedShare, type Study } from '../study.js';
import { atPoint, listed } from '../words.js';
import { assumedIn } from './compare.js';

const MANY_EMPTY = 0.1;

function placeOf(result: Result, { encounter, variant, at }: Cell): string {
  return `${encounter} under ${variant}${atPoint(pointFor(result, encounter, at))}`;
}

function unfinished({ result }: Study): string[] {
  const affected = result.cells.filter((cell) => unfinishedShare(cell) > ROUNDING);
  if (!affected.length) return [];
  const worst = affected.reduce((most, cell): Cell => (unfinishedShare(cell) > unfinishedShare(most) ? cell : most));
  const share = inSentence(print(worst.metrics.unfinished, 'rate', worst.trials));
  return [
    `Some trials were unfinished at the turn limit, most often in ${placeOf(result, worst)}: ${share}. ` +
      'They are counted, and the lengths that they cut short are marked †.',
  ];
}

function idle({ result }: Study): string[] {
  return groupBy(result.cells, ({ variant }) => variant).flatMap((cells) => {
    const never = cells[0].idle.filter((change) => cells.every((cell) => cell.idle.includes(change)));
    return never.length
      ? [`Under ${cells[0].variant}, ${listed(never, 3)} never came into play, so this run says nothing of its effect.`]
      : [];
  });
}

/** A key that is ignored under every variant is likelier a misunderstanding than a choice. */
function unread({ result }: Study): string[] {
  const ignored = groupBy(result.setups, ({ encounter }) => encounter).flatMap((setups) =>
    setups[0].unread
      .filter((key) => setups.every((one) => one.unread.includes(key)))
      .map((key) => `${key} in ${setups[0].encounter}`),
  );
  return ignored.length ? [`These make no difference, since no rule reads them there: ${listed(ignored, 4)}.`] : [];
}

function unswept({ result: { parameters, encounters } }: Study): string[] {
  const unused = parameters
    .filter(({ name, values }) => values.length > 1 && !encounters.some((one) => one.parameters.includes(name)))
    .map(({ name }) => `$${name}`);
  return unused.length ? [`Nothing here reads ${listed(unused, 4)}, so the sweep over it repeats one result.`] : [];
}

function emptyPools({ result }: Study): string[] {
  const shareOf = (cell: Cell): number =>
    (measured(cell, 'empty_attacks')?.mean ?? 0) / (measured(cell, 'attacks')?.mean || 1);
  const [worst] = result.cells.filter((cell) => shareOf(cell) > MANY_EMPTY).sort((a, b) => shareOf(b) - shareOf(a));
  if (!worst) return [];
  return [
    `In ${placeOf(result, worst)}, about ${Math.round(100 * shareOf(worst))}% of attacks are made with no dice. ` +
      'A trace shows which penalties empty the pools, such as recoil, light or a missing skill.',
  ];
}

export function cautionsOf(study: Study): string[] {
  const { partial, cells, expectations } = study.result;
  const assumed = assumedIn(study, cells);
  const missed = expectations.filter(({ verdict }) => verdict !== 'passed').length;
  return [
    ...(partial
      ? ['Partial result: the run was cut short, or is one shard of a study. Cells or trials are missing.']
      : []),
    ...(missed ? [`${missed} of ${counted(expectations.length, 'expectation')} did not pass.`] : []),
    ...unfinished(study),
    ...(assumed.length
      ? [
          `Figures here rest on ${counted(assumed.length, 'assumed value')} that no source states: ${listed(assumed, 3)}.`,
        ]
      : []),
    ...idle(study),
    ...unread(study),
    ...unswept(study),
    ...emptyPools(study),
  ];
}
