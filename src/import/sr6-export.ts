// The JSON that Genesis and Commlink export for SR6.
import { keyOf } from '../input/names.js';
import { readMetatype } from './chummer.js';
import { Draft } from './draft.js';
import type { Node } from './record.js';

const ATTRIBUTES = ['body', 'agility', 'reaction', 'strength', 'willpower', 'logic', 'intuition', 'charisma', 'edge'];

export function readSr6Export(character: Node, file: string): Draft {
  const draft = new Draft(file, 'SR6 export', 'sr5');
  draft.name = character.text('streetName', 'name');
  draft.head.system = 'sr6';
  const stated = (key: string): number | undefined =>
    character
      .all('attributes')
      .find((one) => keyOf(one.text('id')) === key)
      ?.maybeNumber('modifiedValue', 'points');
  for (const key of ATTRIBUTES) draft.attribute(key, stated(key));
  readMetatype(draft, character.text('metaType'));
  return draft;
}
