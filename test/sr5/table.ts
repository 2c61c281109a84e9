// The people and set-ups that the SR5 tests share. An attribute that is left out is 3.
import { play } from '../support/play.js';

export const RIFLE = { name: 'Rifle', class: 'assault_rifle', damage: '8P', ap: -1, accuracy: 6, modes: 'SA/BF/FA' };
export const BLADE = { name: 'Blade', class: 'blade', damage: '6P', accuracy: 6 };

/** Rolls 12 dice with any gun, and has 2 points of recoil compensation. */
export const gunner = (weapon = {}, more = {}) => ({
  skills: { firearms: 9, heavy_weapons: 9 },
  weapons: [typeof weapon === 'string' ? weapon : weapon.like ? weapon : { ...RIFLE, ...weapon }],
  ...more,
});

/** Rolls 12 dice with a blade, a club or its fists. */
export const fencer = (weapon = {}, more = {}) => ({
  skills: { close_combat: 9 },
  weapons: [typeof weapon === 'string' ? weapon : { ...BLADE, ...weapon }],
  ...more,
});

export const brawler = (more = {}) => ({ skills: { close_combat: 9 }, ...more });

/** Rolls 12 dice to cast, at Force 6 unless the spell says otherwise. */
export const caster = (spell, more = {}) => ({
  attributes: { magic: 6 },
  skills: { spellcasting: 6 },
  spells: [spell],
  ...more,
});

/** One attack by `a` on `b`: a single shot from `gunner()` at an unarmored target, unless stated. */
export function attack({ attacker = gunner(), defender = {}, ...more } = {}, script = {}, variant = 'sr5') {
  const encounter = { kind: 'attack', action: 'single_shot', ...more };
  return play({ ...encounter, attacker: { name: 'a', ...attacker }, defender: { name: 'b', ...defender } }, script, {
    variant,
  });
}

/** One melee attack by `fencer()`, unless stated. */
export const melee = (more = {}, script = {}, variant = 'sr5') =>
  attack({ attacker: fencer(), action: 'melee', ...more }, script, variant);

/**
 * One turn of a fight between people given by name, who do nothing unless they have tactics. Unscripted initiative is
 * 7, which is one phase, and ties go to whoever has more Edge.
 */
export function fight(left, right, script = {}, { variant = 'sr5', ...more } = {}) {
  const idle = [{ do: 'drop_prone', when: false }];
  const side = (people) => Object.entries(people).map(([name, build]) => ({ name, tactics: idle, ...build }));
  return play({ kind: 'fight', max_turns: 1, sides: { left: side(left), right: side(right) }, ...more }, script, {
    variant,
  });
}

export const dice = (played, roll, who?) => played.rolls(roll, who).map((one) => one.dice);

/** What a formula comes to for one build. */
export const valueOf = (formula, build = {}, variant = 'sr5', scene = {}) =>
  play(
    { kind: 'test', pool: 0, actor: { name: 'a', ...build }, metrics: { asked: formula }, ...scene },
    {},
    { variant },
  ).metrics.asked;
