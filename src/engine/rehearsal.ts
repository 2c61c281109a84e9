// Ranks each build's attacks by trying them under the variant's own rules, against enemies who stand still for it.
import { sampledRoller } from '../dice/sampled.js';
import { NOBODY } from './cast.js';
import { Compiler, type Stage } from './compile/compiler.js';
import { parameterNamed } from './compile/formulas.js';
import type { Candidate, Move, Rankings } from './compile/moves.js';
import { policyOf, type Line } from './compile/policy.js';
import { compileTurns, type TurnEncounter } from './encounters/turns.js';
import { Machine } from './play/machine.js';

const KEY = [0x5eed, 0x7ac7] as const;
const BRIEFLY = 40;
const AT_LENGTH = 320;
/** The finalists are those that do this well beside the leader, up to this many. */
const CLOSE = 0.75;
const MOST_FINALISTS = 4;
/** A declared option must beat the plain attack by this factor, since it is easier to get lucky than to be better. */
const OPTION_MARGIN = 1.04;
/** With more enemy troops than this, one ranking serves against them all. */
const MOST_FOES = 4;
const MOST_WEAPONS = 3;

interface Trial {
  move: number;
  option: number;
  worth: number;
}

function ranksAttacks(lines: readonly Line[]): boolean {
  return lines.some((line) => line.is === 'best_attack' || (line.is === 'list' && ranksAttacks(line.lines)));
}

export class Rehearsal {
  private constructor(
    private readonly stage: Stage,
    private readonly machine: Machine,
    private readonly candidates: Map<number, Candidate[]>,
  ) {}

  /** Nothing, if every combatant has written tactics. */
  static of(stage: Stage, encounter: TurnEncounter): Rehearsal | undefined {
    const compiler = new Compiler(stage);
    const { cast } = stage;
    if (!cast.slots('combatant').some((slot) => ranksAttacks(policyOf(compiler, cast.entities[slot]))))
      return undefined;
    const [foe, weapon, action, option] = ['foe', 'weapon', 'action', 'option'].map((name) =>
      parameterNamed(compiler, `rehearsal ${name}`, [-1, 1e6]),
    );
    weapon.slots = cast.entities.map((_, slot) => slot);
    const candidates = new Map<number, Candidate[]>();
    compiler.rehearsing = { foe, weapon, action, option, actions: [...stage.ruleset.actions.keys()], candidates };
    const { at } = cast.entities[0];
    const program = compileTurns(compiler, {
      ...encounter,
      metrics: [{ key: 'worth', at, value: { text: 'scene.worth', at } }],
    });
    return candidates.size ? new Rehearsal(stage, new Machine(program, sampledRoller), candidates) : undefined;
  }

  /** The swept parameters that the rankings can depend on. */
  get parameters(): string[] {
    return this.machine.program.parameters.filter((name) => this.stage.parameters.has(name));
  }

  /** The rehearsals have a fixed seed, so the rankings depend on the rules and builds alone. */
  rank(point: Readonly<Record<string, number>>): Rankings {
    const { cast } = this.stage;
    const troops = cast.troops();
    const rankings: Rankings = {};
    for (const [troop, candidates] of this.candidates) {
      const [actor] = troops[troop];
      const foes = troops.flatMap(([slot], other) =>
        cast.entities[slot].side === cast.entities[actor].side ? [] : [other],
      );
      const groups = new Map<string, Rankings[number][number]>();
      for (const group of foes.length > MOST_FOES ? [foes] : foes.map((foe) => [foe])) {
        const moves = this.rankMoves(candidates, {
          ...point,
          'rehearsal actor': actor,
          'rehearsal foe': group.length > 1 ? -1 : group[0],
        });
        const key = JSON.stringify(moves);
        groups.set(key, { foes: [...(groups.get(key)?.foes ?? []), ...group], moves });
      }
      rankings[troop] = [...groups.values()];
    }
    return rankings;
  }

  private worth(
    { move, option }: Omit<Trial, 'worth'>,
    point: Readonly<Record<string, number>>,
    trials: number,
  ): number {
    const { machine } = this;
    const actor = point['rehearsal actor'];
    const { troop, weapons } = this.stage.cast.entities[actor];
    const { weapon, action, options } = (this.candidates.get(troop) as Candidate[])[move];
    const actions = [...this.stage.ruleset.actions.keys()];
    const choices = {
      'rehearsal weapon': weapons[weapon] ?? NOBODY,
      'rehearsal action': actions.indexOf(action),
      'rehearsal option': actions.indexOf(options[option]),
    };
    machine.setUp({ ...point, ...choices }, [actor]);
    return machine.measureEach(KEY, trials, 0).reduce((sum, worth) => sum + worth) / trials;
  }

  /** Tries everything briefly, then the few best at length. Ties keep the order in which the actions are defined. */
  private contest(entrants: Omit<Trial, 'worth'>[], point: Readonly<Record<string, number>>): Trial[] {
    const round = (field: typeof entrants, trials: number): Trial[] =>
      field
        .map((entrant) => {
          const worth = this.worth(entrant, point, trials);
          return { ...entrant, worth: entrant.option < 0 || worth < 0 ? worth : worth / OPTION_MARGIN };
        })
        .sort((a, b) => b.worth - a.worth || a.move - b.move || a.option - b.option);
    const ranked = round(entrants, BRIEFLY);
    const finalists = ranked.filter(({ worth }) => worth >= CLOSE * ranked[0].worth).slice(0, MOST_FINALISTS);
    return finalists.length > 1 ? [...round(finalists, AT_LENGTH), ...ranked.slice(finalists.length)] : ranked;
  }

  private rankMoves(candidates: Candidate[], point: Readonly<Record<string, number>>): Move[] {
    if (!candidates.length) return [];
    const plain = this.contest(
      candidates.map((_, move) => ({ move, option: -1 })),
      point,
    );
    const [best] = plain;
    const [declared] = this.contest(
      [best, ...candidates[best.move].options.map((_, option) => ({ ...best, option }))],
      point,
    );
    const pays = declared.option >= 0;
    // For each weapon the best move of each cost is kept, so that a fighter with one simple action left still shoots.
    const kept = new Map<string, Move>();
    const weapons = new Set<number>();
    for (const { move, option, worth } of pays ? [declared, ...plain] : plain) {
      const { weapon, action, cost, options } = candidates[move];
      const key = `${weapon} ${cost} ${option}`;
      const useless = worth <= 0 && best.worth > 0 && (worth < 0 || weapons.has(weapon));
      if (kept.has(key) || useless || (weapons.size === MOST_WEAPONS && !weapons.has(weapon))) continue;
      weapons.add(weapon);
      kept.set(key, { weapon, action, option: options[option] });
    }
    return [...kept.values()];
  }
}
