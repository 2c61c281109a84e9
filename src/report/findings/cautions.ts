// What a reader must know before trusting any figure.
import type { Cell } from '../../result/result.js';
import { counted, inLine, print, ROUNDING } from '../figures.js';
import { groupBy, pointFor, unfinishedShare, type Study } from '../study.js';
import { atPoint, listed } from '../words.js';
import { assumedIn } from './compare.js';

function unfinished({ result }: Study): string[] {
  const affected = result.cells.filter((cell) => unfinishedShare(cell) > ROUNDING);
  if (!affected.length) return [];
  const worst = affected.reduce((most, cell): Cell => (unfinishedShare(cell) > unfinishedShare(most) ? cell : most));
  const share = inLine(print(worst.metrics.unfinished, 'rate', worst.trials));
  const place = `${worst.encounter} under ${worst.variant}${atPoint(pointFor(result, worst.encounter, worst.at))}`;
  return [
    `Some trials were unfinished at the turn limit, most often in ${place}: ${share}. ` +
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
  ];
}
