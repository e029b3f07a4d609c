import { countToJson, countTours } from "@kt/core";
import { CLOCKWISE, emptyBoard, errorCode, plainTours, seeded } from "@kt/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const turn = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]).reverse());
const imagesOf = (grid) =>
  [grid, grid.toReversed()].flatMap((side) => [side, turn(side), turn(turn(side)), turn(turn(turn(side)))]);

/** Sorts listed tours into classes, by drawing every image of each. The board must have no margin. */
function byListing(board, closed) {
  const shape = (grid) => JSON.stringify(grid.map((row) => row.map((cell) => cell === null)));
  const drawing = (grid) => {
    const cells = grid.flat();
    const path = [...cells.keys()].filter((at) => cells[at]).sort((a, b) => cells[a] - cells[b]);
    const moves = path.map((at, index) => String([at, path[(index + 1) % path.length]].sort()));
    return String(moves.slice(0, closed ? undefined : -1).sort());
  };
  const classes = new Map();
  const start = closed ? [0, board[0].indexOf(0)] : undefined;
  for (const tour of plainTours({ board, closed, start })) {
    const drawings = imagesOf(tour)
      .filter((image) => shape(image) === shape(board))
      .map(drawing);
    classes.set(drawings.toSorted()[0], new Set(drawings).size < drawings.length);
  }
  return { distinct: BigInt(classes.size), symmetric: BigInt([...classes.values()].filter(Boolean).length) };
}

/** By their places in `imagesOf`: a half turn, a quarter turn, each kind of mirror, and the groups that they make. */
const GROUPS = [
  [0, 2],
  [0, 1, 2, 3],
  [0, 4],
  [0, 5],
  [0, 2, 4, 6],
  [0, 2, 5, 7],
  [0, 1, 2, 3, 4, 5, 6, 7],
];

/** The squares of a short walk and of its images. Such a board often has a tour with that symmetry. */
const symmetricBoard = fc
  .noBias(
    fc.record({
      side: fc.integer({ min: 3, max: 7 }),
      extraCols: fc.nat(2),
      group: fc.constantFrom(...GROUPS),
      squares: fc.integer({ min: 2, max: 20 }),
      picks: fc.array(fc.nat(999), { minLength: 12, maxLength: 12 }),
    }),
  )
  .map(({ side, extraCols, group, squares, picks }) => {
    const walked = emptyBoard(side, side + (group.some((image) => image % 2 === 1) ? 0 : extraCols));
    let at = [picks[0] % side, picks[1] % side];
    for (let step = 0; at && step < squares / group.length; step++) {
      walked[at[0]][at[1]] = 1;
      const moves = CLOCKWISE.map(([down, right]) => [at[0] + down, at[1] + right]);
      const free = moves.filter(([row, col]) => walked[row]?.[col] === 0);
      at = free[picks[step + 2] % free.length];
    }
    const images = imagesOf(walked).filter((_, which) => group.includes(which));
    let board = walked.map((cells, row) => cells.map((_, col) => (images.some((image) => image[row][col]) ? 0 : null)));
    for (let turns = 0; turns < 4; turns++) board = turn(board.slice(board.findIndex((cells) => cells.includes(0))));
    return board;
  });

test("agrees with sorting the listed tours into classes", () => {
  const withSymmetric = { true: 0, false: 0 };
  fc.assert(
    fc.property(symmetricBoard, (board) => {
      for (const closed of [true, false]) {
        const { tours } = countTours({ board, closed });
        if (tours > 1000n) continue;
        const counted = countTours({ board, closed }, { distinct: true });
        if (counted.symmetric > 0n) withSymmetric[closed]++;
        expect(counted).toMatchObject(tours > 0n ? byListing(board, closed) : { distinct: 0n, symmetric: 0n });
      }
    }),
    seeded(Number(process.env.FUZZ_RUNS ?? 700)),
  );
  expect(Math.min(withSymmetric.true, withSymmetric.false)).toBeGreaterThan(25);
});

test.each([
  ".#./.../.../.#.",
  "#.#.#/...../...../#.#.#",
  "##.##/..#../#.#.#/..#../##.##",
  "#...##/.##.##/.#..../....#./##.##./##...#",
])("%s has a loop with two mirrors", (drawing) => {
  const board = drawing.split("/").map((row) => [...row].map((mark) => (mark === "." ? 0 : null)));
  expect(countTours({ board, closed: true }, { distinct: true })).toMatchObject(byListing(board, true));
});

test.each([
  ["3x4", 3n],
  ["3x7", 14n],
  ["3x8", 104n],
  ["3x9", 146n],
  ["3x10", 773n],
  ["3x11", 2698n],
])("%s has %s distinct diagrams (OEIS A169777)", (size, distinct) => {
  expect(countTours({ size }, { distinct: true }).distinct).toBe(distinct);
});

test.each([
  [{ size: "4x5" }, 22n, 3n, "OEIS A328341, A328340"],
  [{ size: "4x6" }, 186n, 0n, "OEIS A328341, A328340"],
  [{ size: "4x7" }, 1603n, 17n, "OEIS A328341, A328340"],
  [{ size: "8x4" }, 7772n, 0n, "OEIS A328341, A328340"],
  [{ size: "4x9" }, 47478n, 112n, "OEIS A328341, A328340"],
  [{ size: 6, closed: true }, 1245n, 22n, "Jelliss"],
])("%j has %s, and %s are symmetric (%s)", (query, distinct, symmetric) => {
  expect(countTours(query, { distinct: true })).toMatchObject({ distinct, symmetric });
});

test.each([
  ["3x10", 4n],
  ["3x14", 24n],
  ["18x3", 276n],
])("%s has %s symmetric closed diagrams (OEIS A169768)", (size, symmetric) => {
  expect(countTours({ size, closed: true }, { distinct: true }).symmetric).toBe(symmetric);
});

test("a margin of holes changes nothing", () => {
  const board = emptyBoard(6, 6).map((cells, row) => cells.map((_, col) => (row > 0 && col < 5 ? 0 : null)));
  expect(countTours({ board }, { distinct: true })).toEqual(countTours({ size: 5 }, { distinct: true }));
});

test("JSON has them as decimal strings, and only when they were asked for", () => {
  expect(countToJson(countTours({ size: 1001, closed: true }, { distinct: true }))).toEqual({
    tours: "0",
    diagrams: "0",
    distinct: "0",
    symmetric: "0",
  });
  expect(Object.keys(countToJson(countTours()))).toEqual(["tours", "diagrams"]);
});

test("a fixed square is refused, since the tours then have no diagrams", () => {
  expect(errorCode(() => countTours({ start: "0,0" }, { distinct: true }))).toBe("invalid-option");
});
