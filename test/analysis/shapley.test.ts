import fc from 'fast-check';
import { expect, it } from 'vitest';
import { designGame, everyoneOf, has } from '../../src/analysis/shapley.js';

const always = () => true;
const sharesOf = ({ moves }, worth) =>
  moves.map((own) => own.reduce((sum, { before, after, weight }) => sum + weight * (worth(after) - worth(before)), 0));
const permutations = (items) =>
  items.length
    ? items.flatMap((item) => permutations(items.filter((one) => one !== item)).map((rest) => [item, ...rest]))
    : [[]];

it('gives the textbook shares of the glove game', () => {
  const pairs = (subset) => Number(has(subset, 2) && (has(subset, 0) || has(subset, 1)));
  const shares = sharesOf(designGame({ players: 3, allowed: always, loads: always }, 16, ''), pairs);
  [1 / 6, 1 / 6, 2 / 3].forEach((share, player) => expect(shares[player]).toBeCloseTo(share, 12));
});

it('is the average over exactly those orders in which every subset loads', () => {
  const worths = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 16, maxLength: 16 });
  const property = fc.property(worths, fc.uniqueArray(fc.integer({ min: 1, max: 14 })), (worth, broken) => {
    const loads = (subset) => !broken.includes(Number(subset));
    const before = (order, place) => order.slice(0, place).reduce((subset, player) => subset + 2 ** player, 0);
    const orders = permutations([0, 1, 2, 3]).filter((order) => order.every((_, place) => loads(before(order, place))));
    const design = designGame({ players: 4, allowed: always, loads }, 16, '');
    expect(design === undefined).toBe(orders.length === 0);
    if (!design) return;
    sharesOf(design, (subset) => worth[Number(subset)]).forEach((share, player) => {
      const effects = orders.map((order) => {
        const place = order.indexOf(player);
        return worth[before(order, place + 1)] - worth[before(order, place)];
      });
      expect(share).toBeCloseTo(effects.reduce((sum, one) => sum + one) / orders.length, 10);
    });
  });
  fc.assert(property, { seed: 1 });
});

it('samples orders evenly among those that respect what is required', () => {
  // Players 1 to 3 require player 0, so it is the first of four, and a free player comes before it 1 time in 5.
  const allowed = (subset) => has(subset, 0) || (subset & 0b1110n) === 0n;
  const design = designGame({ players: 14, allowed, loads: always }, 200, 'seed');
  expect(design.orders).toBe(200);
  expect(design.subsets.every(allowed)).toBe(true);
  const earlier = (subset) => [...(subset >> 4n).toString(2)].filter((one) => one === '1').length;
  const meanEarlier = design.moves[0].reduce((sum, { before, weight }) => sum + weight * earlier(before), 0);
  expect(Math.abs(meanEarlier - 10 / 5)).toBeLessThan(0.45);
});

it('adds up to the whole when orders are sampled, and skips subsets that do not load', () => {
  const loads = (subset) => has(subset, 5) || !has(subset, 2);
  const worth = (subset) => Number(subset % 97n);
  const design = designGame({ players: 12, allowed: always, loads }, 8, 'seed');
  expect(design.subsets.every(loads)).toBe(true);
  expect(sharesOf(design, worth).reduce((sum, one) => sum + one)).toBeCloseTo(worth(everyoneOf(12)), 10);
});

it('takes last the players who change nothing, so that every order of the rest can be run', () => {
  // Players 9 and 10 each hide the other in the whole, but matter alone.
  const worth = (subset) => Number(has(subset, 2) && has(subset, 5)) + 3 * Number(has(subset, 9) || has(subset, 10));
  const alike = (a, b) => worth(a) === worth(b);
  const design = designGame({ players: 12, allowed: always, loads: always, alike }, 16, 'seed');
  expect(design).toMatchObject({ orders: 0, quiet: 8 });
  const shares = [0, 0, 0.5, 0, 0, 0.5, 0, 0, 0, 1.5, 1.5, 0];
  expect(sharesOf(design, worth)).toEqual(shares.map((share) => expect.closeTo(share, 12)));
});
