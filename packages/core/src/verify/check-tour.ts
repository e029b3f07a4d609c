// Is this a knight's tour? Written from the definition alone: nothing here is shared with the search.

import { isKnightMove, type Pair, squaresHolding } from "../model/pair";
import { describeSquare } from "../model/square";
import { assumes } from "../notation/read/assumptions";
import type { ParsedTour } from "../notation/read/reading";
import type { NeededOption } from "../support/errors";
import { plural, withCommas } from "../support/wording";

export type ProblemCode =
  | "illegal-move"
  | "repeated-number"
  | "missing-number"
  | "repeated-square"
  | "off-board"
  | "unfinished"
  | "path-mismatch"
  | "wrong-size"
  | "wrong-board"
  | "wrong-start"
  | "wrong-end"
  | "not-closed";

export interface TourProblem {
  code: ProblemCode;
  message: string;
  /** `[row, col]` of the squares concerned. */
  squares: Readonly<Pair>[];
  /** An option that might clear the problem up. */
  needs?: NeededOption;
}

/** The first thing that keeps this from being a tour of its own board. */
export function firstProblem(tour: ParsedTour, marksAreGuessed: boolean): TourProblem | null {
  const words = new Words(tour);
  return (
    (tour.notation === "grid" ? numberingProblem(tour, words) : null) ??
    stepProblem(tour, words) ??
    unvisitedProblem(tour, words, marksAreGuessed)
  );
}

/** Names squares, and gives move numbers as the author wrote them. */
export class Words {
  private readonly shift: number;

  constructor(private readonly tour: ParsedTour) {
    this.shift = assumes(tour, "numbered-from-zero") ? 1 : 0;
  }

  move(number: number): number {
    return number - this.shift;
  }

  square([row, col]: Readonly<Pair>): string {
    return describeSquare(row, col, this.tour.size);
  }
}

function numberingProblem({ grid, path, size }: ParsedTour, words: Words): TourProblem | null {
  const area = size.rows * size.cols;
  const times = new Uint8Array(area + 2);
  let highest = 0;
  for (const numbers of grid) {
    for (const number of numbers) {
      if (number && number <= area) times[number] = Math.min(2, times[number] + 1);
      highest = Math.max(highest, number ?? 0);
    }
  }
  const repeated = times.indexOf(2);
  const absent = times.indexOf(0, 1);
  if (repeated > 0) {
    const squares = squaresHolding(grid, repeated).slice(0, 2);
    const also = absent < highest || absent <= area ? `, and there is no move ${words.move(absent)}` : "";
    return {
      code: "repeated-number",
      message: `Move ${words.move(repeated)} appears twice, at ${squares.map((square) => words.square(square)).join(" and ")}${also}.`,
      squares,
    };
  }
  if (absent < highest) {
    const squares = squaresHolding(grid, absent - 1);
    const after = squares.length > 0 ? ` after move ${words.move(absent - 1)} at ${words.square(squares[0])}` : "";
    return {
      code: "missing-number",
      message: `There is no move ${words.move(absent)}${after}, though the numbers go up to ${words.move(highest)}.`,
      squares,
    };
  }
  const stray = path.findIndex(([row, col], at) => grid[row]?.[col] !== at + 1);
  if (stray < 0 && path.length === highest) return null;
  const move = stray < 0 ? path.length + 1 : stray + 1;
  return {
    code: "path-mismatch",
    message: `The path and the grid disagree about move ${move}.`,
    squares: squaresHolding(grid, move),
  };
}

function stepProblem({ grid, path, size }: ParsedTour, words: Words): TourProblem | null {
  for (const [at, square] of path.entries()) {
    const number = grid[square[0]]?.[square[1]];
    if (number === undefined || number === null) {
      const where = number === null ? "a hole" : `off the ${size.rows}x${size.cols} board`;
      return {
        code: "off-board",
        message: `Move ${at + 1}, ${words.square(square)}, is ${where}.`,
        squares: path.slice(Math.max(0, at - 1), at + 1),
      };
    }
    if (at > 0 && !isKnightMove(path[at - 1], square)) {
      const from = `${words.move(at)} at ${words.square(path[at - 1])}`;
      const otherwise =
        words.move(at) === 0 ? " If 0 marks a square that was never visited, the tour is unfinished." : "";
      return {
        code: "illegal-move",
        message: `From move ${from} to move ${words.move(at + 1)} at ${words.square(square)} is not a knight's move.${otherwise}`,
        squares: [path[at - 1], square],
      };
    }
    if (number !== at + 1) {
      return {
        code: "repeated-square",
        message: `${words.square(square)} is visited twice, as moves ${number} and ${at + 1}.`,
        squares: [path[at - 1], square],
      };
    }
  }
  return null;
}

const MAX_SQUARES_NAMED = 64;

function unvisitedProblem(
  { grid, path, notation }: ParsedTour,
  words: Words,
  marksAreGuessed: boolean,
): TourProblem | null {
  const squares: Readonly<Pair>[] = [];
  let unvisited = 0;
  for (const [row, numbers] of grid.entries()) {
    for (const [col, number] of numbers.entries())
      if (number === 0 && unvisited++ < MAX_SQUARES_NAMED) squares.push([row, col]);
  }
  if (path.length === 0) return { code: "unfinished", message: "No square has a move number.", squares };
  if (unvisited === 0) return null;
  const first = words.square(squares[0]);
  const missed =
    unvisited === 1
      ? `${first} is never visited`
      : `${plural(unvisited, "square")} are never visited, the first being ${first}`;
  const stop = `move ${withCommas(words.move(path.length))}, on ${words.square(path[path.length - 1])}`;
  const message = `The tour stops at ${stop}; ${missed}.`;
  // The squares that it misses may be holes: a list cannot show them, and a grid may have its own mark for them.
  const needs = notation !== "grid" ? "board" : marksAreGuessed && path.length > 1 ? "holeMarks" : undefined;
  return { code: "unfinished", message, squares, ...(needs && { needs }) };
}
