// An export states Chummer's own totals. The build gets whatever makes the rules come to the same.
import { keyOf } from '../input/names.js';
import { readAttributes, readBelongings, readSpells } from './chummer.js';
import { readDevices } from './devices.js';
import { Draft, signed } from './draft.js';
import type { Node } from './record.js';
import { bestNumber, isBareHands, parseDamage, readWeapons, type WeaponLine } from './weapons.js';

function readSkills(draft: Draft, character: Node): Map<string, string[]> {
  const specializations = new Map<string, string[]>();
  for (const skill of character.all('skills', 'skill').filter((one) => !one.is('knowledge'))) {
    const name = skill.english('name').replace(/ \(.*/, '');
    const key = keyOf(name);
    draft.skill(name, skill.number('rating'));
    if (!Object.hasOwn(draft.skills, key)) continue;
    const dice = skill.number('ratingmod') + skill.number('poolmod');
    if (dice) {
      draft.adds[key] = dice;
      draft.derive(`${key} ${signed(dice)} dice: the stated modifiers`);
    }
    const listed = skill.all('skillspecializations', 'skillspecialization').map((one) => one.english('name'));
    specializations.set(
      key,
      [...listed, skill.english('spec')].filter((spec) => spec),
    );
  }
  draft.use('Active skills');
  return specializations;
}

function readTotals(draft: Draft, character: Node): void {
  const { body, reaction, strength, willpower, logic, intuition, charisma, essence = 6 } = draft.attributes;
  const armor = Math.max(0, character.number('armor'));
  const dice = Math.max(1, character.number('initdice'));
  Object.assign(draft.rest, { armor, initiative_dice: dice });
  draft.use(
    `The stated totals: armor ${armor}, initiative ${character.text('init')}, defense, soak, limits and condition monitors`,
  );
  const match = (into: Record<string, unknown>, key: string, field: string, expected: number): void => {
    const stated = character.maybeNumber(field);
    if (stated === undefined || stated === expected) return;
    into[key] = stated - expected;
    draft.derive(
      `${key} ${signed(stated - expected)}: the file states ${stated} where the rules alone give ${expected}`,
    );
  };
  match(draft.rest, 'initiative_bonus', 'initvalue', reaction + intuition);
  match(draft.rest, 'defense_dice', 'dodge', reaction + intuition);
  match(draft.rest, 'soak_dice', 'armordicephysical', body + armor);
  match(draft.rest, 'fire_resistance', 'firearmor', armor);
  match(draft.rest, 'insulation', 'coldarmor', armor);
  match(draft.rest, 'nonconductivity', 'electricityarmor', armor);
  match(draft.rest, 'chemical_protection', 'acidarmor', armor);
  match(draft.rest, 'pain_tolerance', 'physicalcmthresholdoffset', 0);
  match(draft.adds, 'wounds.boxes_per_die', 'cmthreshold', 3);
  match(draft.adds, 'physical_boxes', 'physicalcm', 8 + Math.ceil(body / 2));
  match(draft.adds, 'stun_boxes', 'stuncm', 8 + Math.ceil(willpower / 2));
  match(draft.adds, 'limits.physical', 'limitphysical', Math.ceil((2 * strength + body + reaction) / 3));
  match(draft.adds, 'limits.mental', 'limitmental', Math.ceil((2 * logic + intuition + willpower) / 3));
  match(draft.adds, 'limits.social', 'limitsocial', Math.ceil((2 * charisma + willpower + essence) / 3));
  if (character.number('physicalcmfilled') + character.number('stuncmfilled'))
    draft.derive('The file was exported with damage: check that its initiative and defense do not count wounds');
}

/** The stated damage and recoil compensation include Strength, which the rules add themselves. */
function weaponLine({ attributes: { strength } }: Draft, weapon: Node): WeaponLine {
  const stated = parseDamage(weapon.english('damage'));
  const isMuscle = stated && !stated.strength && /STR/i.test(weapon.text('rawdamage'));
  return {
    damage: isMuscle ? { ...stated, strength: true, value: stated.value - strength } : stated,
    ap: bestNumber(weapon.english('ap')),
    accuracy: bestNumber(weapon.english('accuracy')),
    reach: weapon.number('reach'),
    recoil: (bestNumber(weapon.english('rc')) ?? 0) - 1 - Math.ceil(strength / 3),
  };
}

export function readExport(character: Node, file: string): Draft {
  const draft = new Draft(file, 'Chummer5 export');
  readAttributes(draft, character, 'total');
  draft.metatype(character.english('metatype'));
  const specializations = readSkills(draft, character);
  readTotals(draft, character);
  // The stated reach of every melee weapon includes its user's, which bare hands show alone.
  const hands = character.all('weapons', 'weapon').find(isBareHands);
  const { damage, reach = 0 } = hands ? weaponLine(draft, hands) : {};
  Object.assign(draft.rest, {
    reach: reach || undefined,
    unarmed_damage: (damage?.strength && damage.value) || undefined,
  });
  if (damage?.kind.startsWith('P')) draft.tags.add('hard_fists');
  readDevices(draft, character);
  readWeapons(draft, character, specializations, (weapon) => {
    const line = weaponLine(draft, weapon);
    return { ...line, reach: keyOf(weapon.text('type')) === 'melee' ? line.reach - reach : 0 };
  });
  draft.derive("Weapons: the stated totals, less what the rules add for their user's Strength and reach");
  readSpells(draft, character, {
    specializations: specializations.get('spellcasting') ?? [],
    drain: () => 0,
    dice: () => 0,
  });
  readBelongings(draft, character);
  draft.leave('Specializations, except on a weapon or spell marked with one', [...specializations.values()].flat());
  return draft;
}
