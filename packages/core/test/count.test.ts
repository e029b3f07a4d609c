// These use the built package, because the test runner's module wrappers make the sweep several times slower.
import { readFileSync } from "node:fs";
import { countTours, KtError } from "@kt/core";
import { countTours as countOnThreads } from "@kt/core/node";
import { anyQuery, dataPath, denseQuery, emptyBoard, errorCode, plainTours, seeded } from "@kt/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

test("counts what the plain recursion lists", () => {
  fc.assert(
    fc.property(anyQuery({ maxSquares: 18 }), (query) => {
      expect(countTours(query).tours).toBe(BigInt(plainTours(query).length));
    }),
    seeded(300),
  );
});

test("turning or mirroring a board changes nothing", () => {
  const turn = ({ board, start, end, closed }) => ({
    board: board[0].map((_, col) => board.map((row) => row[col]).reverse()),
    start: start && [start[1], board.length - 1 - start[0]],
    end: end && [end[1], board.length - 1 - end[0]],
    closed,
  });
  const mirror = ({ board, start, end, closed }) => ({
    board: board.toReversed(),
    start: start && [board.length - 1 - start[0], start[1]],
    end: end && [board.length - 1 - end[0], end[1]],
    closed,
  });
  fc.assert(
    fc.property(denseQuery, (query) => {
      for (const moved of [turn(query), turn(turn(query)), mirror(query)])
        expect(countTours(moved)).toEqual(countTours(query));
    }),
    seeded(15),
  );
});

describe("published counts", () => {
  const table = readFileSync(dataPath("published-counts.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  const isQuick = ([rows, cols, kind, diagrams]) =>
    diagrams === "0" ||
    (kind === "closed" ? rows * rows * cols <= 330 || cols === "30" : rows === "3" || rows * rows * cols <= 216);

  test.each(table.filter(isQuick))("%sx%s %s: %s diagrams (%s)", (rows, cols, kind, diagrams) => {
    const closed = kind === "closed";
    const toursEach = BigInt(closed ? 2 * rows * cols : 2);
    expect(countTours({ size: `${rows}x${cols}`, closed })).toEqual({
      tours: toursEach * BigInt(diagrams),
      diagrams: BigInt(diagrams),
    });
  });

  test.each([
    ["18x5", 161514101568508400n, 53n],
    ["20x5", 53034853662012222798n, 64n],
  ])("%s closed is exact at %s, past 2^%s (OEIS A175855)", (size, diagrams) => {
    expect(countTours({ size, closed: true }).diagrams).toBe(diagrams);
  });
});

describe("by start", () => {
  test("5x5 (OEIS A165134) and the corner of 6x6", () => {
    expect(countTours({}, { perStart: true }).perStart.map(String)).toEqual([
      "304,0,56,0,304",
      "0,56,0,56,0",
      "56,0,64,0,56",
      "0,56,0,56,0",
      "304,0,56,0,304",
    ]);
    expect(countTours({ size: 6, start: "0,0" })).toEqual({ tours: 524486n, diagrams: null });
  });

  test("symmetry never changes a square's count", () => {
    const symmetric = fc.constantFrom(
      { board: emptyBoard(3, 7) },
      { board: emptyBoard(4, 5), end: [0, 2] },
      {
        board: [
          [0, 0, 0],
          [0, null, 0],
          [0, 0, 0],
        ],
        closed: true,
      },
    );
    fc.assert(
      fc.property(
        fc.oneof({ weight: 20, arbitrary: anyQuery({ maxSquares: 16 }) }, { weight: 1, arbitrary: symmetric }),
        (query) => {
          const listed = plainTours(query);
          const expected = query.board.map((cells, row) =>
            cells.map((cell, col) =>
              cell === null ? null : BigInt(listed.filter((grid) => grid[row][col] === 1).length),
            ),
          );
          expect(countTours(query, { perStart: true })).toEqual({ ...countTours(query), perStart: expected });
        },
      ),
      seeded(200),
    );
  });
});

test.each([
  [{ size: 1 }, 1n, 1n],
  [{ size: 1, closed: true }, 0n, 0n],
  [{ board: ".##\n##.", closed: true }, 2n, 1n],
  [{ size: 1001, closed: true }, 0n, 0n],
])("%j has %i tours and %i diagrams", (query, tours, diagrams) => {
  expect(countTours(query)).toEqual({ tours, diagrams });
});

describe("limits", () => {
  test.each([
    [{ size: 12 }, {}, "too-large"],
    [{ size: "9x10", closed: true }, {}, "too-large"],
    [{ size: "3x9999999" }, {}, "too-large"],
    [{ size: 7 }, { maxMemory: 2 ** 23 }, "memory-limit"],
    [{ size: 7 }, { timeout: 0.01 }, "time-limit"],
    [{ size: 7 }, { signal: AbortSignal.abort() }, "cancelled"],
    [{}, { maxMemory: -1 }, "invalid-option"],
    [{}, { threads: 2 }, "invalid-option"],
  ])("%j with %j is %s", (query, options, code) => {
    expect(errorCode(() => countTours(query, options))).toBe(code);
  });

  test("under any cap, the count is right or refused", () => {
    const outcomes = [0.5, 2, 4, 8, 16, 64].map((megabytes) => {
      try {
        return countTours({ size: "6x7", closed: true }, { maxMemory: megabytes * 2 ** 20 }).diagrams;
      } catch (error) {
        return error.code;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(["memory-limit", 1067638n]));
  });
});

describe("threads, through the built package", () => {
  test.each([1, 2, 5])("%i give the published count", async (threads) => {
    expect((await countOnThreads({ size: "6x9", closed: true }, { threads })).diagrams).toBe(3374967940n);
  });

  test("their number changes nothing", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(41), fc.integer({ min: 2, max: 4 }), async (cell, threads) => {
        const query = { size: "6x7", start: [cell % 6, cell % 7], end: [5 - (cell % 6), cell % 7] };
        expect(await countOnThreads(query, { threads })).toEqual(countTours(query));
      }),
      seeded(4),
    );
  });

  test("a running count reports progress and can be cancelled", async () => {
    const controller = new AbortController();
    const onProgress = ({ fraction, bytes }) => fraction > 0.05 && bytes > 0 && controller.abort();
    const error = await countOnThreads({ size: 7 }, { threads: 2, signal: controller.signal, onProgress }).catch(
      (thrown) => thrown,
    );
    expect([error.code, error instanceof KtError]).toEqual(["cancelled", true]);
  });
});
