import { errorCode } from "@kt/testing";
import { expect, test } from "vitest";
import { decodeText, tours } from "../src/index";
import { checkQuery } from "../src/query/query";

test.each(["3,3", "(3, 3)", " 3 3 ", "[3,3]", "3;3", "d2", "D2", [3, 3], { row: 3, col: 3 }].map((start) => [start]))(
  "%j is the square 3,3",
  (start) => {
    expect(checkQuery({ start }).start).toBe(18);
  },
);

test("after z comes aa", () => {
  expect(checkQuery({ size: "3x30", start: "aa3" }).start).toBe(26);
});

test.each(["5x6", "5X6", "5×6", " 5 x 6", "5*6", { rows: 5, cols: 6 }])("%j is the size 5x6", (size) => {
  expect(checkQuery({ size })).toMatchObject({ rows: 5, cols: 6 });
});

test.each([
  [{ size: 0 }, "invalid-size"],
  [{ size: 2.5 }, "invalid-size"],
  [{ size: "5x" }, "invalid-size"],
  [{ size: null }, "invalid-size"],
  [{ size: 51 }, "too-large"],
  [{ size: "99999999999999999999" }, "too-large"],
  [{ start: "5,0" }, "invalid-square"],
  [{ start: "a0" }, "invalid-square"],
  [{ start: "1.5,2" }, "invalid-square"],
  [{ end: null }, "invalid-square"],
  [{ board: ".#.\n...", start: "0,1" }, "invalid-square"],
  [{ order: "1,2" }, "invalid-order"],
  [{ order: "1,2;1,2;2,1;2,-1;1,-2;-1,-2;-2,-1;-2,1" }, "invalid-order"],
  [{ order: "0,3;1,2;2,1;2,-1;1,-2;-1,-2;-2,-1;-2,1" }, "invalid-order"],
  [{ board: "" }, "invalid-board"],
  [{ board: "##\n##" }, "invalid-board"],
  [{ board: "...\n..\n..." }, "invalid-board"],
  [{ board: ". . .\n. o .\n. . ." }, "invalid-board"],
  [{ board: "o . .\n. . .\n. . ." }, "invalid-board"],
  [{ board: "o..\n...\n..." }, "invalid-board"],
  [{ board: ". . .\nhello\n. . ." }, "invalid-board"],
  [{ board: "0,0,#\n0,,0\n0,0,0" }, "invalid-board"],
  [{ board: "1,,\n,,\n,2," }, "invalid-board"],
  [{ board: "n/a,0,0\n0,0,0\n0,0,0" }, "invalid-board"],
  [{ board: "0,0,0\n0,0,0\n#DIV/0!,0,0" }, "invalid-board"],
  [{ board: "Q 0 0\n0 0 0\n0 0 0" }, "invalid-board"],
  [{ board: "0 0 -2\n0 0 0" }, "invalid-board"],
  [{ board: "3 . .\n. . 3" }, "invalid-board"],
  [{ board: "7 . .\n. . ." }, "invalid-board"],
  [{ board: "...", size: 3 }, "invalid-option"],
  [{ closed: "yes" }, "invalid-option"],
  [{ strat: "3,3" }, "invalid-option"],
  [null, "invalid-option"],
])("%j is refused as %s", (query, code) => {
  expect(errorCode(() => tours(query))).toBe(code);
});

const CLEAN = "1 . . .\n. # . .\n. . . 10\n";

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a BOM", `\ufeff${CLEAN}`],
  ["commas", CLEAN.replaceAll(" ", ",")],
  ["semicolons and a trailing one", CLEAN.replaceAll(" ", ";").replaceAll("\n", ";\n")],
  ["blank lines", `\n${CLEAN}\n \n\n`],
  ["zeros and dashes", "1 0 0 0\n0 - 0 0\n0 0 0 10"],
  ["no separators", "1...\n.#..\n...10"],
  ["no separators, with zeros", "1...\n0-00\n00010"],
  ["x for a hole and _ for a free square", "1___\n_x__\n___10"],
  ["compact rows in a frame", "+----+\n|1...|\n|.#..|\n|...10|\n+----+"],
  ["compact rows with labels and a size", "3x4\n3 1...\n2 .#..\n1 ...10\n  abcd"],
  ["compact rows as strings", '["1...", ".#..", "...10"]'],
  ["a title", `Puzzle 7 (3 x 4):\n${CLEAN}`],
  ["a comment", `# my board\n${CLEAN}`],
  ["edge labels", "3 | 1 . . .\n2 | . # . .\n1 | . . . 10\n    a b c d"],
  ["JSON", "[[1,0,0,0],[0,null,0,0],[0,0,0,10]]"],
  ["UTF-16", decodeText(Buffer.from(`\ufeff${CLEAN}`, "utf16le"))],
])("a board with %s reads like a clean one", (_, board) => {
  expect(checkQuery({ board })).toEqual(
    checkQuery({
      board: [
        [1, 0, 0, 0],
        [0, null, 0, 0],
        [0, 0, 0, 10],
      ],
    }),
  );
});

test("a row of holes is not mistaken for a frame", () => {
  for (const board of ["....\n----\n....", ". . . .\n- - - -\n. . . ."]) {
    expect(checkQuery({ board })).toMatchObject({ rows: 3, squares: 8 });
  }
});
