import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ground } from '../../src/space/ground.js';
import { INTENTS } from '../../src/space/intents.js';
import { ALONG_A_LINE } from '../../src/space/lines.js';
import { squareAt, squaresOf } from '../../src/space/map.js';

/** The ground of a map with squares of 2 m, and the square of each of its letters. `w` is a window and `d` a door. */
function drawn(...lines) {
  const rows = lines.map((line) => [...line]);
  const at = Object.fromEntries(squaresOf(rows).map(([square, character]) => [character, square]));
  const pieces = [
    { name: 'window', squares: [at.w], transparent: true, opens: false },
    { name: 'door', squares: [at.d], transparent: false, opens: true },
  ].filter(({ squares }) => squares[0]);
  const ground = new Ground({ scale: 2, rows, pieces });
  for (const [question, { shift, mask }] of Object.entries(ALONG_A_LINE))
    ground[question] = (from, to) => (ground.line(from, to) >> shift) & mask;
  return { ...at, ground };
}

describe('sight', () => {
  test.each([
    ['a wall between', ['A#B'], 0],
    ['cover between', ['A=B'], 1],
    ['a window between', ['AwB'], 1],
    ['a door between', ['AdB'], 0],
    ['a wall whose corner the line only touches', ['A#', '.B'], 1],
    ['two walls that meet at a corner', ['A#', '#B'], 0],
    // The line leaves the first row half way across, at the edge between the second and third columns.
    ['a wall that the line passes', ['A.#.', '...B'], 1],
    ['a wall that the line clips', ['A#..', '...B'], 0],
  ])('with %s', (_, rows, expected) => {
    const { ground, A, B } = drawn(...rows);
    expect([ground.map_sight(A, B), ground.map_sight(B, A)]).toEqual([expected, expected]);
  });

  test('a shot goes through one barrier, but not two', () => {
    const { ground, A, B, C } = drawn('AwBdC');
    expect([ground.map_fire(A, B), ground.map_barrier(A, B), ground.map_barrier(B, C)]).toEqual([1, 1, 2]);
    expect(ground.map_fire(A, C)).toBe(0);
  });
});

test.each([
  ['good cover next to the defender', ['A..=B'], 4, 0],
  ['partial cover next to each', ['A-.-B'], 2, 2],
  ['cover that is a square away', ['A.=.B'], 0, 0],
  ['cover behind the defender', ['A..B='], 0, 0],
  ['cover to one side', ['...=', 'A..B'], 0, 0],
  ['cover on the diagonal', ['A...', '....', '..=.', '...B'], 4, 0],
  ['an attacker who has come round', ['.A', '=B'], 0, 0],
])('cover, with %s', (_, rows, ofB, ofA) => {
  const { ground, A, B } = drawn(...rows);
  expect([ground.map_cover(A, B), ground.map_cover(B, A)]).toEqual([ofB, ofA]);
});

test.each([
  ['straight', ['A..B'], 6],
  ['on the diagonal, at 1.4 squares a step', ['A..', '...', '..B'], 6],
  ['round a wall, cutting no corner', ['A#B', '...'], 8],
  ['over cover, which counts twice', ['A=B'], 6],
  ['through a door, which counts twice', ['AdB'], 6],
  ['not through a window', ['AwB'], 100_000],
])('the way on foot goes %s', (_, rows, metres) => {
  const { ground, A, B } = drawn(...rows);
  expect(ground.map_walk(A, B)).toBe(metres);
});

describe('an intent', () => {
  const { ground, A, B, ...at } = drawn(
    'h#.......', //
    '.#.....=.',
    'kA.c-..=B',
    '.......=.',
  );
  const move = (intent, metres, range = 0) => ground.map_move(INTENTS.indexOf(intent), A, B, range, metres, 0);

  test('to take cover goes behind what faces the enemy', () => expect(move('cover', 4)).toBe(at.c));
  test('to take cover does nothing if there is none within the move', () => expect(move('cover', 2)).toBe(0));
  test('to close stops once it is in range', () => expect(ground.map_distance(move('close', 30, 4), B)).toBe(4));
  test('to fall back goes as far as it can', () => expect(move('fall_back', 2)).toBe(at.k));
  test('to hide goes behind the wall', () => expect(move('hide', 4)).toBe(at.h + 100));
  test('to flank ends where the cover is not between', () => {
    const square = move('flank', 30);
    expect([ground.map_cover(A, B), ground.map_cover(square, B), ground.map_sight(square, B)]).toEqual([4, 0, 1]);
  });
});

test('a cone widens to its target, and a wall shields from it', () => {
  const { ground, A, B, n, f, s, h } = drawn('.n...f.', 'A....B.', '....#h.', '.....s.');
  expect([n, f, s, h].map((square) => ground.map_cone(A, B, 6, square))).toEqual([0, 1, 0, 0]);
});

test('a throw scatters in its direction, and stops at a wall', () => {
  const { ground, A, B, l, s } = drawn('A.s.B.l#.');
  expect([ground.map_scatter(A, B, 4, 180), ground.map_scatter(A, B, 4, 0), ground.map_scatter(A, B, 9, 0)]).toEqual([
    s,
    l,
    l,
  ]);
});

test('a blast comes back off a wall, and goes to and fro between two', () => {
  // The wall is 1 m behind the victim, who is 2 m from the blast, so the wave has gone 4 m.
  const one = drawn('AB#');
  expect(one.ground.map_reflected(one.A, one.B, 16, 2)).toBe(8);
  // In a gap 2 m wide, two waves have gone 2 m, two 4 m and two 6 m.
  const two = drawn('#A#');
  expect(two.ground.map_reflected(two.A, two.A, 16, 2)).toBe(2 * (12 + 8 + 4));
});

test('on any map, sight and ways are symmetric, and turning or mirroring it changes no answer', () => {
  const row = fc.array(fc.constantFrom(...'....#-='), { minLength: 7, maxLength: 7 });
  const spot = fc.tuple(fc.integer({ min: 0, max: 4 }), fc.integer({ min: 0, max: 6 }));
  const property = fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), spot, spot, (rows, a, b) => {
    fc.pre(String(a) !== String(b));
    [rows[a[0]][a[1]], rows[b[0]][b[1]]] = 'AB';
    const answers = (grid) => {
      const { ground, A, B } = drawn(...grid.map((line) => line.join('')));
      expect([ground.map_sight(A, B), ground.map_walk(A, B)]).toEqual([ground.map_sight(B, A), ground.map_walk(B, A)]);
      const ends = [0, 1, 2, 3, 4, 5].map((intent) => ground.map_move(intent, A, B, 4, 6, 0));
      const facts = (square) => [ground.map_sight(square, B), ground.map_cover(B, square), ground.map_walk(square, B)];
      return [...[A, ...ends].map(facts), ground.map_reflected(A, B, 18, 1)];
    };
    const turned = rows[0].map((_, column) => rows.map((line) => line[column]).reverse());
    expect(answers(turned)).toEqual(answers(rows));
    expect(answers(rows.toReversed())).toEqual(answers(rows));
  });
  fc.assert(property, { seed: 15, numRuns: 150 });
});

test('a number that is no square gets a harmless answer', () => {
  const { ground, A } = drawn('A.');
  for (const nowhere of [0, -5, squareAt(9, 9), 1e9])
    expect([
      ground.map_sight(A, nowhere),
      ground.map_move(0, nowhere, A, 1, 9, 0),
      ground.map_passing(A, nowhere, A),
    ]).toEqual([0, 0, 0]);
});
