import { play, refusal, scenarioOf } from '../support/play.js';
import { runScenario } from '../../src/index.js';

const SRS = { variant: 'srs' };

/** A build written for SRS. Every attribute that it leaves out is 3. */
export const native = (attributes = {}, more = {}) => ({ system: 'srs', attributes, ...more });

/** 11 dice with a gun, and Strength for an assault rifle with 1 point to spare. */
export const gunner = (weapon: unknown = 'Assault rifle', more = {}, attributes = {}) =>
  native(
    { quickness: 5, strength: 5, ...attributes },
    { skills: { firearms: 6, projectiles: 6 }, weapons: [weapon], ...more },
  );

/** 11 dice in melee, at Strength 5. */
export const fencer = (weapon: unknown = 'Sword', more = {}) =>
  native({ strength: 5 }, { skills: { close_combat: 6 }, weapons: [weapon], ...more });

/** 12 dice and Force 6. */
export const sorcerer = (spell: unknown, more = {}) =>
  native({ magic: 6 }, { tags: 'awakened', skills: { sorcery: 6 }, spells: [spell], ...more });

export const attack = (encounter = {}, script = {}, more = {}) =>
  play(
    { kind: 'attack', attacker: gunner(), defender: native(), action: 'single_shot', distance: 5, ...encounter },
    script,
    { ...SRS, ...more },
  );

export const melee = (encounter = {}, script = {}) =>
  attack({ attacker: fencer(), action: 'melee', distance: 1, ...encounter }, script);

export const cast = (spell, encounter = {}, script = {}) =>
  attack({ attacker: sorcerer(spell), action: 'cast', distance: 20, ...encounter }, script);

/** Two sides by name. Nobody does anything but their written tactics. */
export function fight(left, right, script = {}, scene = {}) {
  const side = (builds) => Object.entries(builds).map(([name, build]) => ({ name, tactics: [], ...(build as object) }));
  return play(
    { kind: 'fight', distance: 5, max_turns: 1, sides: { left: side(left), right: side(right) }, ...scene },
    script,
    SRS,
  );
}

/** A chain of tests by `we` against `they`. */
export const chain = (steps, we = native(), they = native(), script = {}, scene = {}) =>
  play({ kind: 'test', actor: 'we', opponent: 'they', steps, ...scene }, script, { ...SRS, builds: { we, they } });

export const step = (one, we = native(), they = native(), script = {}, scene = {}) =>
  chain({ one }, we, they, script, scene);

/** What these formulas come to for a build. */
export function read(build, formulas: string[], variant = 'srs') {
  const metrics = Object.fromEntries(formulas.map((value, index) => [`figure_${index}`, value]));
  const played = play({ kind: 'test', actor: build, pool: 0, metrics }, {}, { variant });
  return formulas.map((_, index) => played.metrics[`figure_${index}`]);
}

export const dice = (played, roll: string, who?: string) => played.rolls(roll, who).map((one) => one.dice);

export const refused = (actor, variant = 'srs') =>
  refusal({ variants: { variant }, encounters: { one: { kind: 'test', actor, pool: 1 } } });

/** The assumed values that one attack rests on. */
export async function assumed(encounter, variant: unknown = 'srs') {
  const one = { kind: 'attack', action: 'single_shot', ...encounter };
  const { setups } = await runScenario(scenarioOf({ variants: { variant }, encounters: { one } }), { workers: 1 });
  return setups[0].assumed;
}
