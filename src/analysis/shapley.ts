// Shapley values over the orders that can be played: every subset when there are few, and sampled orders when not.
import seedrandom from 'seedrandom';

/** A set of players, as bits. */
export type Subset = bigint;

interface Game {
  players: number;
  /** A cheap test: whether the subset respects what its members declare. */
  allowed(subset: Subset): boolean;
  /** A costly one, asked only of allowed subsets. */
  loads(subset: Subset): boolean;
  /** Whether two subsets that load seem to play alike. */
  alike?(a: Subset, b: Subset): boolean;
}

/** One player joining a subset, and the share of all orders in which that happens. */
export interface Move {
  before: Subset;
  after: Subset;
  weight: number;
}

export interface Design {
  /** By player. A share is the weighted sum of what its moves change. */
  moves: Move[][];
  /** How many orders were sampled, or 0 if all count. If sampled, each player has one move for each. */
  orders: number;
  subsets: Subset[];
  /** How many players seemed to change nothing, and so join last in every order. */
  quiet: number;
}

/** Up to this many subsets, all of them are run. */
const FEW_SUBSETS = 128;
/** The search for an order gives up after this many dead ends. */
const MOST_DEAD_ENDS = 500;

const bit = (player: number): Subset => 1n << BigInt(player);
export const has = (subset: Subset, player: number): boolean => (subset & bit(player)) !== 0n;
export const everyoneOf = (players: number): Subset => bit(players) - 1n;

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The subsets that can be reached one player at a time, smallest first. It stops once there are more than `most`. */
function reachable(players: number, valid: (subset: Subset) => boolean, most = Infinity): Subset[] {
  const found = new Set([0n]);
  for (const subset of found) {
    if (found.size > most) break;
    for (const player of range(players)) if (valid(subset | bit(player))) found.add(subset | bit(player));
  }
  return [...found];
}

function everyOrder({ players, allowed, loads }: Game): Move[][] | undefined {
  const subsets = reachable(players, (subset) => allowed(subset) && loads(subset));
  const countPaths = (ordered: Subset[], start: Subset, isNeighbour: typeof has): Map<Subset, number> => {
    const paths = new Map<Subset, number>();
    for (const subset of ordered) {
      const neighbours = range(players).filter((player) => isNeighbour(subset, player));
      const count = neighbours.reduce((sum, player) => sum + (paths.get(subset ^ bit(player)) ?? 0), 0);
      paths.set(subset, subset === start ? 1 : count);
    }
    return paths;
  };
  const waysTo = countPaths(subsets, 0n, has);
  const waysFrom = countPaths(subsets.toReversed(), everyoneOf(players), (subset, player) => !has(subset, player));
  const orders = waysFrom.get(0n);
  if (!orders) return undefined;
  return range(players).map((player) =>
    subsets.flatMap((before) => {
      const after = before | bit(player);
      const through = after === before ? 0 : (waysTo.get(before) ?? 0) * (waysFrom.get(after) ?? 0);
      return through ? [{ before, after, weight: through / orders }] : [];
    }),
  );
}

/** The valid order nearest to `wanted`: a player who cannot join yet waits until it can. */
function nearestOrder(wanted: number[], valid: (subset: Subset) => boolean): number[] | undefined {
  const deadEnds = new Set<Subset>();
  const extend = (subset: Subset, waiting: number[]): number[] | undefined => {
    if (!waiting.length) return [];
    for (const player of waiting) {
      const next = subset | bit(player);
      if (deadEnds.size > MOST_DEAD_ENDS) return undefined;
      if (deadEnds.has(next) || !valid(next)) continue;
      const rest = extend(
        next,
        waiting.filter((other) => other !== player),
      );
      if (rest) return [player, ...rest];
      deadEnds.add(next);
    }
    return undefined;
  };
  return extend(0n, wanted);
}

/** Swaps neighbours at random for long enough that every allowed order is as likely as any other (Karzanov and Khachiyan). */
function shuffle(order: number[], allowed: Game['allowed'], random: () => number): void {
  const before = order.map((_, place) => order.slice(0, place).reduce((subset, player) => subset | bit(player), 0n));
  for (let swaps = order.length ** 3 * Math.ceil(Math.log(order.length + 1)); swaps > 0; swaps--) {
    const place = Math.floor(random() * 2 * (order.length - 1));
    if (place >= order.length - 1 || !allowed(before[place] | bit(order[place + 1]))) continue;
    [order[place], order[place + 1]] = [order[place + 1], order[place]];
    before[place + 1] = before[place] | bit(order[place]);
  }
}

function sampledOrders({ players, allowed, loads }: Game, orders: number, seed: string): Move[][] | undefined {
  const random = seedrandom(seed);
  const moves = range(players).map((): Move[] => []);
  const wanted = nearestOrder(range(players), allowed);
  if (!wanted) return undefined;
  for (let drawn = 0; drawn < orders; drawn++) {
    shuffle(wanted, allowed, random);
    const order = nearestOrder(wanted, (subset) => allowed(subset) && loads(subset));
    if (!order) return undefined;
    let before = 0n;
    for (const player of order) moves[player].push({ before, after: (before |= bit(player)), weight: 1 / orders });
  }
  return moves;
}

export function mostSubsets(players: number, orders: number): number {
  return Math.max(FEW_SUBSETS, orders * players);
}

/** The last subsets of every order: those that the players join who seem to change nothing, whether first or last. */
function quietTail({ players, allowed, loads, alike }: Game): Subset[] {
  const isAlike = (subset: Subset, other: Subset): boolean | undefined =>
    allowed(subset) && loads(subset) ? alike?.(subset, other) : undefined;
  const tail = [everyoneOf(players)];
  for (const player of range(players).reverse()) {
    const without = tail[0] ^ bit(player);
    if (isAlike(without, tail[0]) && isAlike(bit(player), 0n) !== false) tail.unshift(without);
  }
  return tail;
}

/** Which subsets to run and how to weigh them. Nothing, if no order leads from the empty set to the whole. */
export function designGame(game: Game, orders: number, seed: string): Design | undefined {
  const most = mostSubsets(game.players, orders);
  const design = (tail: Subset[]): Design | undefined => {
    const allowed = (subset: Subset): boolean => (subset & ~tail[0] ? tail.includes(subset) : game.allowed(subset));
    const isFew = reachable(game.players, allowed, most).length <= most;
    const moves = isFew ? everyOrder({ ...game, allowed }) : sampledOrders({ ...game, allowed }, orders, seed);
    const subsets = new Set(moves?.flat().flatMap(({ before, after }) => [before, after]));
    return moves && { moves, orders: isFew ? 0 : orders, subsets: [...subsets], quiet: tail.length - 1 };
  };
  // Most parts of a whole system have no bearing on one encounter. Setting them aside often leaves few enough for every order.
  const tail = reachable(game.players, game.allowed, FEW_SUBSETS).length > FEW_SUBSETS ? quietTail(game) : [];
  return (tail.length > 1 ? design(tail) : undefined) ?? design([everyoneOf(game.players)]);
}
