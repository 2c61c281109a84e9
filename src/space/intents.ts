// Where someone goes, given what they mean to do and how far they can move.
import type { Lines } from './lines.js';
import { Memo } from './memo.js';
import { NO_WAY, type Field, type Routes } from './routes.js';
import type { Terrain } from './terrain.js';

/** In the order of their numbers, which `intent` in core/space.yaml names. */
export const INTENTS = ['close', 'cover', 'flank', 'fall_back', 'hide', 'flee', 'reach'] as const;
type Intent = (typeof INTENTS)[number];

/** How good a square is, where lower is better. Of equals, the nearer is taken. */
type Judge = (square: number) => number;
const NO_GAIN = Infinity;
/** What comes first in a judgement outweighs all that comes after it. */
const [FIRST, SECOND] = [1e8, 10];

/** Squares kept for each question, so that there is another to go to when the best is taken. */
const CHOICES = 4;
/** Ranges and moves past this many metres are all alike. */
const FAR = 1023;
/** Squares and places are numbered below these. */
const [SQUARES, PLACES] = [8192, 0x110000];

const clamped = (metres: number): number => Math.max(0, Math.min(FAR, metres));

/** Recent answers are kept in a table of 2 to this power rows, each of a question's two numbers and its squares. */
const ROW_BITS = 16;
const ROW_LENGTH = 2 + CHOICES;

export class Intents {
  private readonly goals = new Memo<Field>(4_000);
  private readonly recent = new Int32Array(ROW_LENGTH << ROW_BITS);
  private readonly merits = new Float64Array(CHOICES);

  constructor(
    private readonly terrain: Terrain,
    private readonly lines: Lines,
    private readonly routes: Routes,
    /** The ways that there would be with every locked door open, if any is locked. */
    private readonly unlocked?: Routes,
  ) {}

  /** The way to any square with a shot at the target from within a range. With no range, to one next to it. */
  closing(target: number, range: number): Field {
    const key = 3 * (target + SQUARES * clamped(range));
    return this.goals.get(key) ?? this.goal(key, this.worksFrom(target, clamped(range)));
  }

  /** The way to a place. Where only a locked door leads there, it is the way through that door, so people wait at it. */
  reaching(place: number): Field {
    const key = 3 * place + 1;
    const known = this.goals.get(key);
    if (known) return known;
    const squares = this.terrain.open.filter((square) => this.terrain.placeAt(square) === place);
    const [field, later] = [this.routes.spread(squares), this.unlocked?.spread(squares)];
    return this.goals.keep(key, later ? field.map((way, square) => (way === NO_WAY ? later[square] : way)) : field);
  }

  /** One of the best squares within a move, where choice 0 is the best. `target` is a square, or for `reach` a place. */
  best(intent: number, from: number, target: number, range: number, metres: number, choice: number): number {
    const { terrain, recent } = this;
    const name = INTENTS[intent];
    if (!name || !terrain.has(from) || !(name === 'reach' ? target > 0 && target < PLACES : terrain.has(target)))
      return 0;
    const mover = from + SQUARES * (intent + INTENTS.length * clamped(metres));
    const about = name === 'close' ? target + SQUARES * clamped(range) : target;
    const row = ROW_LENGTH * (Math.imul(Math.imul(about, 0x85ebca6b) ^ mover, 0x9e3779b1) >>> (32 - ROW_BITS));
    if (recent[row] !== mover || recent[row + 1] !== about) {
      recent[row] = mover;
      recent[row + 1] = about;
      this.rank(from, clamped(metres), this.judge(name, from, target, range), row + 2);
    }
    let at = row + 2 + Math.max(0, Math.min(choice, CHOICES - 1));
    while (at > row + 2 && !recent[at]) at--;
    return recent[at];
  }

  private worksFrom(target: number, range: number): (square: number) => boolean {
    const { terrain, lines } = this;
    return (square) =>
      lines.adjoin(square, target) ||
      (range > 1 && terrain.distance(square, target) <= range && lines.shot(square, target));
  }

  private flanking(target: number): Field {
    const { lines } = this;
    const key = 3 * target + 2;
    const works = (square: number): boolean =>
      lines.shot(square, target) && !lines.cover(square, target) && !lines.adjoin(square, target);
    return this.goals.get(key) ?? this.goal(key, works);
  }

  private goal(key: number, works: (square: number) => boolean): Field {
    return this.goals.keep(key, this.routes.spread(this.terrain.open.filter(works)));
  }

  private judge(intent: Intent, from: number, target: number, range: number): Judge | undefined {
    const { terrain, lines, routes } = this;
    const nearer =
      (field: Field, likesCover: boolean): Judge =>
      (square) =>
        field[square] < field[from] && square !== target
          ? SECOND * field[square] - (likesCover ? lines.cover(target, square) : 0)
          : NO_GAIN;
    switch (intent) {
      case 'close':
        return nearer(this.closing(target, range), range > 1);
      case 'reach': {
        const field = this.reaching(target);
        return (square) => (field[square] < field[from] ? field[square] : NO_GAIN);
      }
      case 'flank':
        return lines.cover(from, target) ? nearer(this.flanking(target), true) : undefined;
      case 'cover': {
        const now = lines.shot(target, from) ? lines.cover(target, from) : 0;
        return (square) =>
          lines.cover(target, square) > now && lines.shot(target, square) ? -lines.cover(target, square) : NO_GAIN;
      }
      case 'fall_back': {
        const now = terrain.distance(from, target);
        return (square) => {
          const metres = terrain.distance(square, target);
          return metres > now
            ? -FIRST * +lines.shot(target, square) - SECOND * metres - lines.cover(target, square)
            : NO_GAIN;
        };
      }
      case 'hide':
        return lines.sight(target, from) ? (square) => (lines.sight(target, square) ? NO_GAIN : 0) : undefined;
      case 'flee': {
        const field = routes.from(target);
        const lead = (square: number): number =>
          field[square] === NO_WAY ? terrain.distance(square, target) : field[square];
        return (square) => (lead(square) > lead(from) ? FIRST * +lines.sight(target, square) - lead(square) : NO_GAIN);
      }
    }
  }

  /** Writes the best squares into `recent`, in order. */
  private rank(from: number, metres: number, judge: Judge | undefined, first: number): void {
    const { routes, recent, merits } = this;
    recent.fill(0, first, first + CHOICES);
    if (!judge) return;
    merits.fill(NO_GAIN);
    const field = routes.from(from);
    const squares = routes.nearestFirst(from);
    const longest = routes.longestIn(metres);
    for (let index = 0; index < squares.length && field[squares[index]] <= longest; index++) {
      const merit = judge(squares[index]);
      for (let at = CHOICES - 1; at >= 0 && merit < merits[at]; at--) {
        if (at + 1 < CHOICES) {
          merits[at + 1] = merits[at];
          recent[first + at + 1] = recent[first + at];
        }
        merits[at] = merit;
        recent[first + at] = squares[index];
      }
    }
  }
}
