import { plural } from "../errors";
import { checkArea, MAX_VERIFY_SQUARES } from "../limits";
import { pairOf } from "../square";
import { BLANK, HOLE } from "./cells";
import type { Pair } from "./lists";
import { isKnightMove, placesOf } from "./places";
import type { ParsedTour } from "./reading";

/** Rectangular rows of cells as a tour: settles whether numbers start at 0, and lists the squares in their order. */
export function fromCells(rows: readonly (readonly number[])[], notes: readonly string[] = []): ParsedTour {
  const size = { rows: rows.length, cols: rows[0].length };
  checkArea(size, MAX_VERIFY_SQUARES, "checking a tour");
  const shift = isFromZero(rows) ? 1 : 0;
  let blanks = 0;
  const grid = rows.map((cells) =>
    cells.map((cell) => {
      if (cell === BLANK) blanks++;
      return cell === HOLE || cell === BLANK ? null : cell < 0 ? 0 : cell + shift;
    }),
  );
  const said = [...notes];
  if (shift === 1) said.push(NUMBERED_FROM_ZERO);
  if (blanks > 0) said.push(`${plural(blanks, "blank")} taken for ${blanks === 1 ? "a hole" : "holes"}`);
  return { notation: "grid", size, grid, path: pathOf(grid, size.cols), notes: said };
}

export const NUMBERED_FROM_ZERO = "numbered from 0";

/** A lone 0 is the first move, unless it is nowhere near move 1: then it is the square that an unfinished tour missed. */
function isFromZero(rows: readonly (readonly number[])[]): boolean {
  const zeros = placesOf(rows, 0);
  if (zeros.length !== 1) return false;
  const [one] = placesOf(rows, 1);
  return !one || isKnightMove(zeros[0], one);
}

/** A bucket per move number keeps this linear. Repeated and impossible numbers are left for the checker to find. */
function pathOf(grid: readonly (readonly (number | null)[])[], cols: number): Pair[] {
  const cellOf = new Int32Array(grid.length * cols + 1).fill(-1);
  for (const [row, numbers] of grid.entries()) {
    for (const [col, number] of numbers.entries())
      if (number && cellOf[number] === -1) cellOf[number] = row * cols + col;
  }
  const path: Pair[] = [];
  for (const cell of cellOf) if (cell >= 0) path.push(pairOf(cell, cols));
  return path;
}
