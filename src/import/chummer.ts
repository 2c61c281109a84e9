// What Chummer's saves and exports have in common.
import { isDevice } from './devices.js';
import { signed, type Draft, type Item } from './draft.js';
import type { Node } from './record.js';

const ATTRIBUTES = {
  BOD: 'body',
  AGI: 'agility',
  REA: 'reaction',
  STR: 'strength',
  WIL: 'willpower',
  LOG: 'logic',
  INT: 'intuition',
  CHA: 'charisma',
  EDG: 'edge',
};

/** `field` is where each attribute's total is. */
export function readAttributes(draft: Draft, character: Node, field: string): void {
  const listed = character.all('attributes', 'attribute');
  const stated = (code: string): number | undefined =>
    listed.find((attribute) => attribute.english('name').toUpperCase() === code)?.maybeNumber(field);
  for (const [code, key] of Object.entries(ATTRIBUTES)) draft.attribute(key, stated(code));
  // Some mundanes carry a Magic or Resonance of 1.
  draft.attribute('magic', character.is('magenabled') ? stated('MAG') : 0);
  if (character.is('resenabled')) draft.attribute('resonance', stated('RES'));
  const essence = character.maybeNumber('totaless');
  if (essence !== undefined) draft.attributes.essence = essence;
  if (draft.attributes.magic) draft.tags.add('awakened');
  draft.name = character.text('alias', 'name');
  draft.use(`Attribute totals${essence === undefined ? '' : ' and Essence'}, which include augmentations and powers`);
}

/** Things that matter by their name alone, and the tag that each gives. */
const TAGGED: [RegExp, string][] = [
  [/^low.light/i, 'low_light'],
  [/^thermographic/i, 'thermographic'],
  [/^ultrasound sensor/i, 'ultrasound'],
  [/^flare compensation/i, 'flare_compensation'],
  [/^vision magnification/i, 'magnification'],
  [/^platelet factories/i, 'platelet_factories'],
  [/^agile defender/i, 'agile_defender'],
  [/^too pretty to hit/i, 'too_pretty_to_hit'],
  [/^acrobatic defender/i, 'acrobatic_defender'],
  [/^perceptive defender/i, 'perceptive_defender'],
];

const labels = (items: Node[]): string[] => items.map((item) => item.label());
const withContents = (items: Node[]): Node[] => items.flatMap((item) => [item, ...item.contents()]);

/** Augmentations, powers, qualities and gear. Their numbers reach the build through the file's totals and bonuses. */
export function readBelongings(draft: Draft, character: Node): void {
  const ware = character.all('cyberwares', 'cyberware');
  const [powers, qualities] = [character.all('powers', 'power'), character.all('qualities', 'quality')];
  const gear = character.all('gears', 'gear');
  const worn = withContents([...gear, ...character.all('armors', 'armor')].filter((item) => item.isOn('equipped')));
  const everything = [...withContents(ware), ...qualities, ...worn];
  const used = new Set<Node>();
  const first = (items: Node[], name: RegExp): Node | undefined => {
    const found = items.find((item) => name.test(item.english('name')));
    if (found) used.add(found);
    return found;
  };
  for (const [name, tag] of TAGGED) if (first(everything, name)) draft.tags.add(tag);
  if (first(withContents(ware), /^smartlink/i)) draft.head.smartlink = 'implanted';
  else if (first(worn, /^smartlink/i)) draft.head.smartlink = 'worn';
  draft.head.medkit = first(worn, /^medkit(?! supplies)/i)?.number('rating') || undefined;
  draft.use('Senses, aids and knacks', labels([...used]));

  draft.counted(labels([...ware, ...powers]));
  if (ware.some((item) => item.english('category') === 'Cyberlimb'))
    draft.leave("A cyberlimb's own Agility and Strength, beyond what they add to the totals");
  const unused = (items: Node[]): string[] => labels(items.filter((item) => !used.has(item)));
  draft.leave('Qualities, beyond any bonus named above', unused(qualities));
  draft.leave('Other gear', unused(gear.filter((item) => !isDevice(item) && !draft.carries(item.english('name')))));
  for (const [what, ...path] of OTHERS) draft.leave(what, labels(character.all(...path)));
  const boxes = character.number('physicalcmfilled') + character.number('stuncmfilled');
  if (boxes) draft.leave(`${boxes} boxes of damage: the build starts unhurt`);
  draft.leave('Knowledge skills, contacts, lifestyles and money');
}

const OTHERS = [
  ['Vehicles and drones', 'vehicles', 'vehicle'],
  ['Spirits and sprites', 'spirits', 'spirit'],
  ['Complex forms', 'complexforms', 'complexform'],
  ['Martial arts', 'martialarts', 'martialart'],
  ['Metamagics and echoes', 'metamagics', 'metamagic'],
  ['Critter powers', 'critterpowers', 'critterpower'],
  ['Drugs', 'drugs', 'drug'],
];

interface Casting {
  specializations: string[];
  /** What is added to the drain of a spell, and to its dice. */
  drain: (spell: Node) => number;
  dice: (spell: Node) => number;
}

function combatSpell(spell: Node): Item | undefined {
  const descriptors = spell.english('descriptors');
  const [, reach] = /\b(indirect|direct)\b/i.exec(descriptors) ?? [];
  if (spell.english('category') !== 'Combat' || !reach) return undefined;
  const range = spell.english('range');
  const flags = { mana: spell.english('type') === 'M', touch: range.startsWith('T'), area: range.includes('(A)') };
  const tags = Object.entries(flags).flatMap(([tag, holds]) => (holds ? [tag] : []));
  return {
    class: `${reach.toLowerCase()}_spell`,
    tags: tags.length ? tags : undefined,
    stun: /^(\d*|.*\W)S\b/.test(spell.english('damage')) || undefined,
    radius: flags.area ? 'weapon.force' : undefined,
  };
}

export function readSpells(draft: Draft, character: Node, casting: Casting): void {
  const spells = character.all('spells', 'spell').flatMap((spell): Item[] => {
    const name = spell.english('name');
    const [code, offset = '0'] = /^F(?:\s*([+-]\s*\d+))?$/i.exec(spell.english('dv')) ?? [];
    const own = draft.stocks('spells', name) ? {} : combatSpell(spell);
    if (!own || !code || spell.is('alchemical') || spell.is('alchemy')) {
      draft.leave('Spells and preparations with no rule here', [name]);
      return [];
    }
    draft.use('Spells', [name]);
    if (own.class && /elemental/i.test(spell.english('descriptors'))) draft.leave('The element of', [name]);
    const [drain, dice] = [casting.drain(spell), casting.dice(spell)];
    if (drain) draft.derive(`${name}: drain ${code}, and ${signed(drain)} from bonuses`);
    const specialization = casting.specializations.includes(spell.english('category')) || undefined;
    return [
      { name, ...own, drain: Number(offset.replace(/\s/g, '')) + drain, dice: dice || undefined, specialization },
    ];
  });
  draft.rest.spells = spells.slice(0, MOST_SPELLS);
  draft.leave(
    `Spells past the first ${MOST_SPELLS}`,
    spells.slice(MOST_SPELLS).map(({ name }) => String(name)),
  );
  const resisted =
    character.child('tradition').english('drainattributes') ||
    character.child('tradition').text('drain') ||
    character.text('traditiondrain');
  const partner = Object.entries(ATTRIBUTES).find(([code]) => code !== 'WIL' && resisted.includes(code))?.[1];
  if (!partner || !character.is('magician')) return;
  draft.use(`Drain is resisted with willpower and ${partner}`);
  if (partner === 'charisma') draft.tags.add('shaman');
  else if (partner !== 'logic') draft.rest.stats = { 'drain.attribute': partner };
}

const MOST_SPELLS = 30;
