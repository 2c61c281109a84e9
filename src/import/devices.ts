import { keyOf } from '../input/names.js';
import type { Draft } from './draft.js';
import type { Node } from './record.js';

export interface Device {
  name: string;
  rating: number;
  attack?: number;
  sleaze?: number;
  data_processing?: number;
  firewall?: number;
  /** The one that its owner has chosen to use. */
  active?: boolean;
  programs: string[];
}

function worthOf({ attack = 0, sleaze = 0, data_processing: processing = 0, firewall = 0, rating }: Device): number {
  return 100 * (attack + sleaze + processing + firewall) + rating;
}

/** Gives the build its one deck and its one commlink: the one in use, or else the best. */
export function equip(draft: Draft, devices: Device[]): void {
  const whole = (value?: number): number | undefined => (value === undefined ? value : Math.max(0, Math.trunc(value)));
  const ranked = devices
    .filter(({ rating }) => rating >= 1)
    .sort((a, b) => Number(!!b.active) - Number(!!a.active) || worthOf(b) - worthOf(a));
  const deck = ranked.find(({ attack, sleaze }) => attack || sleaze);
  const commlink = ranked.find(({ attack, sleaze }) => !attack && !sleaze);
  for (const [key, device] of Object.entries({ deck, commlink })) {
    if (!device) continue;
    const hacking = device === deck && { attack: whole(device.attack), sleaze: whole(device.sleaze) };
    const [rating, processing, firewall] = [device.rating, device.data_processing, device.firewall].map(whole);
    draft.rest[key] = { name: device.name || key, rating, ...hacking, data_processing: processing, firewall };
    draft.use(`As its ${key}`, [device.name]);
  }
  // A file lists the programs that are owned, and a deck runs as many as its rating.
  const programs = [...new Set(deck?.programs.map(keyOf))]
    .filter((name) => draft.stocks('programs', name))
    .slice(0, deck?.rating);
  draft.rest.programs = programs;
  draft.use('Programs, the first that fit the deck', programs);
  const idle = (device: Device): string[] =>
    device.programs.filter((name) => device !== deck || !programs.includes(keyOf(name)));
  draft.leave('Programs with no rule, slot or deck', devices.flatMap(idle));
  const spare = devices.filter((device) => device !== deck && device !== commlink);
  draft.leave(
    'Other Matrix devices',
    spare.map(({ name }) => name),
  );
}

export function isDevice(item: Node): boolean {
  return /^(Commlinks?|Cyberdecks|Rigger Command Consoles)$/.test(item.english('category'));
}

/** The devices of a Chummer character, carried or implanted. */
export function readDevices(draft: Draft, character: Node): void {
  const holders = [character, ...character.all('cyberwares', 'cyberware'), ...character.all('armors', 'armor')];
  const found = holders.flatMap((one) => one.contents()).filter(isDevice);
  const devices = found.map((item): Device => {
    const array = item
      .text('attributearray')
      .split(',')
      .map((value) => Number.parseInt(value));
    const [attack, sleaze, processing, firewall] = ['attack', 'sleaze', 'dataprocessing', 'firewall'].map(
      (field, index) => item.rated(field) ?? (array[index] || undefined),
    );
    const software = item.contents().filter((one) => /Programs$/.test(one.english('category')));
    return {
      ...{ name: item.english('name'), rating: item.rated('devicerating') ?? 0, active: item.is('active') },
      ...{
        attack,
        sleaze,
        data_processing: processing,
        firewall,
        programs: software.map((one) => one.english('name')),
      },
    };
  });
  equip(draft, devices);
}
