// Tours written as a list of squares: coordinate pairs here, chess squares in chess.ts.

import { isKnightMove, type Pair } from "../../model/pair";
import type { Size } from "../../model/size";
import { isOnBoard } from "../../model/square";
import { checkArea, MAX_VERIFY_SQUARES } from "../../query/limits";
import { KtError } from "../../support/errors";
import { type Assumption, alsoAssuming, noted } from "./assumptions";
import type { Notation, ParsedTour, ReadHints } from "./reading";

export function keyOf([row, col]: readonly number[]): number {
  return row * 2 ** 26 + col;
}

/** The least and greatest of each coordinate. */
export function boundsOf(pairs: readonly Pair[]): { least: number; greatest: Pair } {
  let least = Infinity;
  const greatest: Pair = [0, 0];
  for (const pair of pairs) {
    least = Math.min(least, pair[0], pair[1]);
    greatest[0] = Math.max(greatest[0], pair[0]);
    greatest[1] = Math.max(greatest[1], pair[1]);
  }
  return { least, greatest };
}

export function fromPairs(pairs: Pair[], hints: ReadHints): ParsedTour {
  const { size } = hints;
  const { least, greatest } = boundsOf(pairs);
  const fitsFromZero = size !== undefined && isOnBoard(greatest[0], greatest[1], size);
  const base = least <= 0 || fitsFromZero ? 0 : 1;
  const path = base === 0 ? pairs : pairs.map(([row, col]): Pair => [row - 1, col - 1]);
  const spanned = { rows: greatest[0] + 1 - base, cols: greatest[1] + 1 - base };
  return fromPath("pairs", path, size ?? spanned, [{ code: "pairs-from", base }], hints);
}

/** As `fromPairs`, for pairs that may stand under a line with the board's size. */
export function fromSizeAndPairs(pairs: Pair[], hints: ReadHints): ParsedTour {
  const [first] = pairs;
  const mayBeSize = pairs.length > 4 && pairs.every((pair) => Math.max(pair[0], pair[1]) <= Math.max(...first));
  if (!mayBeSize) return fromPairs(pairs, hints);
  const rest = pairs.slice(1);
  const { least, greatest } = boundsOf(rest);
  const spanned = greatest.map((most) => most + (least === 0 ? 1 : 0));
  const again = rest.findIndex((pair) => keyOf(pair) === keyOf(first));
  const isSquare = least > 0 && (again < 0 || (isKnightMove(first, rest[0]) && again === rest.length - 1));
  const isSize = !isSquare && String([...spanned].sort()) === String([...first].sort());
  return isSize ? alsoAssuming(fromPairs(rest, hints), { code: "size-line" }) : fromPairs(pairs, hints);
}

export function fromPath(
  notation: Notation,
  listed: Pair[],
  size: Size,
  assumptions: Assumption[],
  { budget, board }: ReadHints,
): ParsedTour {
  checkArea(size, MAX_VERIFY_SQUARES, "checking a tour");
  if (budget) budget.squares -= size.rows * size.cols;
  if (budget && budget.squares < 0)
    throw new KtError("too-large", "The lists span too many squares in all to check at once.");
  // Long notation names each square twice: once arriving, once leaving.
  const isLong =
    listed.length >= 4 &&
    listed.length % 2 === 0 &&
    listed.every((pair, at) => at === 0 || at % 2 === 1 || keyOf(pair) === keyOf(listed[at - 1]));
  const squares = isLong ? listed.filter((_, at) => at === 0 || at % 2 === 1) : listed;
  const comesHome = squares.length > 2 && keyOf(squares[0]) === keyOf(squares[squares.length - 1]);
  const path = comesHome ? squares.slice(0, -1) : squares;
  const grid = Array.from({ length: size.rows }, () => new Array<number | null>(size.cols).fill(0));
  for (const [at, [row, col]] of path.entries()) if (isOnBoard(row, col, size)) grid[row][col] ||= at + 1;
  // A list of squares cannot show holes, so it takes them from the board.
  for (const hole of board?.holes ?? []) grid[Math.floor(hole / size.cols)][hole % size.cols] = null;
  return {
    notation,
    size,
    grid,
    path,
    ...noted(comesHome ? [...assumptions, { code: "returns-to-start" }] : assumptions),
  };
}
