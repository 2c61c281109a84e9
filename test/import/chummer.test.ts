import { describe, expect, it } from 'vitest';
import { play } from '../support/play.js';
import { bonus, chummerExport, imported, RIFLE, save, SKILL, SWORD } from './characters.js';

const withBonuses = (...improvement) => imported(save({ improvements: { improvement } }));
const wearing = (...armor) => imported(save({ armors: { armor } }));
const armedWith = (weapon, more = {}) => imported(save({ weapons: { weapon }, ...more }));
const attack = (attacker, action, script = { attack: 1 }, defender = {}) =>
  play({ kind: 'attack', attacker, defender, action, distance: action === 'single_shot' ? 10 : 0 }, script);

describe('a Chummer save', () => {
  it('gives attribute totals, with no augmentation counted again', () => {
    const { build, all } = imported(save());
    expect(Object.keys(all.builds)).toEqual(['zoe_co']);
    expect(build.attributes).toEqual({
      ...{ body: 5, agility: 6, reaction: 5, strength: 4, willpower: 3, logic: 2, intuition: 4, charisma: 2 },
      ...{ edge: 3, magic: 0, essence: 3.5 },
    });
    expect(build.initiative_dice).toBe(2);
    expect(build.about).toContain('Wired Reflexes 1');
    expect(attack('samurai', 'single_shot', {}, build).roll('defense').dice).toBe(5 + 4);
  });

  it("adds a group's ranks to each of its skills", () => {
    expect(imported(save()).build.skills).toEqual({ automatics: 5, blades: 3, gymnastics: 3 });
  });

  it('counts granted ranks as ranks, and bonus dice as dice', () => {
    const { build } = withBonuses(
      bonus('SkillBase', 2, { improvedname: 'Blades' }),
      bonus('Skill', 3, { improvedname: 'Blades' }),
    );
    expect(build.skills.blades).toBe(5);
    expect(attack(build, 'melee').roll('attack').dice).toBe(6 + 5 + 3);
  });

  it('shoots with skill, Agility and a specialization', () => {
    expect(attack(imported(save()).build, 'single_shot').roll('attack')).toMatchObject({ dice: 5 + 6 + 2, limit: 5 });
  });

  it('adds Strength to melee damage once', () => {
    const blow = attack(imported(save()).build, 'melee');
    expect(blow.metrics.damage).toBe(4 + 3 + 1);
    expect(blow.roll('attack').limit).toBe(Math.ceil((2 * 4 + 5 + 5) / 3) - 1);
  });

  it('counts only the best suit, with its modifications, and accessories apart', () => {
    const { build, notes } = wearing(
      { name: 'Coat', armor: 9 },
      { name: 'Jacket', armor: 12, armormods: { armormod: { name: 'Gel Packs', armor: 2 } } },
      { name: 'Plate', armor: 18, equipped: 'False' },
      { name: 'Helmet', armor: '+2' },
    );
    expect(build.armor).toMatchObject([14, { adds: { accessory_armor: 2 } }]);
    expect(notes.left_out).toEqual(
      expect.arrayContaining(['Worn armor that adds nothing: Coat', 'Armor that is not worn: Plate']),
    );
  });

  it('does not take the burden of heavy accessories again', () => {
    const { build } = wearing({ name: 'Shield', armor: '+6' }, { name: 'Helmet', armor: '+2' });
    const shot = attack('samurai', 'single_shot', { attack: 1 }, build);
    expect([shot.roll('defense').dice, shot.roll('soak').dice]).toEqual([5 + 4, 5 + 4 - 2]);
  });

  it('reads armor that is its rating', () => {
    expect(wearing({ name: 'Cloak', armor: 'Rating', rating: 4 }).build.armor).toBe(4);
  });

  it('stacks a coat only on the suit that it was fitted to', () => {
    const coat = (extra) => ({
      name: 'Coat',
      armor: 12,
      armoroverride: '+4',
      armormods: { armormod: { name: 'Custom Fit (Stack)', extra } },
    });
    expect(wearing({ name: 'Suit', armor: 9 }, coat('Suit')).build.armor).toMatchObject([
      9,
      { adds: { accessory_armor: 4 } },
    ]);
    const apart = wearing({ name: 'Suit', armor: 9 }, coat('Another')).build;
    expect(apart.armor).toBe(12);
  });

  it("counts a troll's hide and reach once", () => {
    const { build } = imported(
      save({ metatype: 'Troll', improvements: { improvement: [bonus('Armor', 1), bonus('Reach', 1)] } }),
    );
    expect(build.reach).toBe(1);
    expect(attack('samurai', 'single_shot', { attack: 1 }, build).roll('soak').dice).toBe(5 + 12 + 1 - 2);
  });

  it('takes the best of bonuses that do not stack, and none that is off or conditional', () => {
    const { build, notes } = withBonuses(
      bonus('InitiativeDice', 1, { unique: 'precedence0' }),
      bonus('InitiativeDice', 2, { unique: 'precedence0' }),
      bonus('Dodge', 2),
      bonus('Dodge', 1),
      bonus('Dodge', 4, { enabled: 'False' }),
      bonus('Dodge', 8, { condition: 'In water' }),
      bonus('PhysicalCM', -2),
      bonus('SwimSpeed', 3),
    );
    expect(build).toMatchObject({ initiative_dice: 3, defense_dice: 3, adds: { physical_boxes: -2 } });
    expect(notes.left_out.join()).toContain('Dodge 8 (In water); SwimSpeed 3');
  });

  it.each([
    ['(STR+3)P', '(STR+3)P'],
    ['({STR})S', '(STR)S'],
    ['9S(e)', '9S(e)'],
    ['18P(f) (-1/m)', '18P(f) (-1/m)'],
  ])('reads the damage %s', (damage, code) => {
    expect(armedWith({ ...SWORD, damage }).build.weapons[0].damage).toBe(code);
  });

  it('keeps the skill of an exotic melee weapon', () => {
    const { build } = armedWith({ ...SWORD, category: 'Cyberweapon', useskill: 'Exotic Melee Weapon' });
    const { skills, attributes } = build;
    const pool = attack({ ...build, skills: { ...skills, exotic_melee_weapon: 4 } }, 'melee').roll('attack').dice;
    expect(pool).toBe(attributes.agility + 4);
  });

  it.each(['Special', 'Grenade', '(10m Radius)'])('says that it left out a weapon whose damage is %s', (damage) => {
    const { build, notes } = armedWith({ ...RIFLE, damage });
    expect(build.weapons).toBeUndefined();
    expect(notes.left_out).toContain(`Weapons with no plain damage code: Test Rifle (${damage})`);
  });

  it('counts accessories and loaded ammunition, but not a laser on top of a smartgun', () => {
    const accessory = [
      { name: 'Smartgun System, Internal', accuracy: 2 },
      { name: 'Laser Sight', accuracy: 1 },
      { name: 'Gas-Vent 3 System', rc: 3, rcgroup: 0 },
      { name: 'Bipod', rc: 2, rcgroup: 1, equipped: 'False' },
    ];
    const { build } = armedWith(
      { ...RIFLE, accessories: { accessory }, clips: { clip: { id: 'a' } } },
      { gears: { gear: { guid: 'a', name: 'Ammo: APDS' } } },
    );
    expect(build.weapons[0]).toMatchObject({
      accuracy: 7,
      recoil_compensation: 4,
      smartgun: true,
      ap: -2,
      ammunition: 'APDS',
    });
  });

  it('brings spells, writes out combat spells that the catalogue lacks, and names the rest', () => {
    const spell = [
      { name: 'Manabolt', category: 'Combat', dv: 'F-3' },
      { name: 'Slay Ork', category: 'Combat', type: 'M', range: 'LOS', damage: 'P', dv: 'F-4', descriptors: 'Direct' },
      { name: 'Fashion', category: 'Manipulation', dv: 'F-1' },
    ];
    const { build, notes } = imported(
      save({
        ...{ magenabled: 'True', magician: 'True', tradition: { drain: 'WIL + INT' }, spells: { spell } },
        newskills: { skills: { skill: { suid: SKILL.spellcasting, base: 5 } } },
      }),
    );
    expect(build.spells).toEqual([
      { name: 'Manabolt', drain: -3 },
      { name: 'Slay Ork', class: 'direct_spell', tags: ['mana'], drain: -4 },
    ]);
    expect(notes.left_out.join()).toContain('Fashion');
    const cast = attack(build, 'cast');
    expect([cast.roll('casting').dice, cast.roll('drain').dice]).toEqual([5 + 1, 3 + 4]);
  });
});

describe("Chummer's JSON export", () => {
  const { build } = imported(chummerExport(), 'one.json');

  it('is trusted for its totals', () => {
    expect(build).toMatchObject({ armor: 13, initiative_dice: 2, initiative_bonus: 1, adds: { physical_boxes: 1 } });
    expect(build.attributes.essence).toBe(4.7);
    expect(build.skills).toEqual({ blades: 3 });
    expect(attack('samurai', 'single_shot', { attack: 1 }, build).roll('soak').dice).toBe(5 + 13 - 2);
  });

  it('counts Strength and reach once, though its weapons include them', () => {
    expect(build.weapons).toMatchObject([
      { accuracy: 7, recoil_compensation: 5 - 1 - 2 },
      { damage: '(STR+3)P', reach: 1 },
    ]);
    expect(build.reach).toBe(1);
    expect(attack(build, 'melee').metrics.damage).toBe(7 + 1);
  });
});
