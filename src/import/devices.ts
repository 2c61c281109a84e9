import type { Draft } from './draft.js';
import type { Node } from './record.js';

export function readDevices(draft: Draft, character: Node): void {
  draft.leave(
    'Matrix devices',
    character
      .contents()
      .filter((item) => item.has('canformpersona'))
      .map((item) => item.label()),
  );
}
