// How well a reading has turned out, for choosing among readings. The verdict is not decided here, but in verify/.
import { isKnightMove } from "../../model/pair";
import type { ParsedTour, ReadHints } from "./reading";

/** The share of the steps that are knight's moves to a new square. */
export function likeness(tours: readonly ParsedTour[]): number {
  let [good, steps] = [0, 0];
  for (const { notation, grid, path } of tours) {
    for (let at = 1; at < path.length; at++) {
      const square = path[at];
      if (isKnightMove(path[at - 1], square) && (notation === "grid" || grid[square[0]]?.[square[1]] === at + 1))
        good++;
    }
    let numbered = 0;
    for (const numbers of grid) for (const number of numbers) if (number) numbered++;
    steps += Math.max(path.length, numbered, 1) - 1;
  }
  return steps === 0 ? 0 : good / steps;
}

/** Whether each is a whole tour, of the right size. */
export function areWhole(tours: readonly ParsedTour[], { size }: ReadHints): boolean {
  const isFilled = ({ grid, path, size: own }: ParsedTour): boolean =>
    (!size || (size.rows === own.rows && size.cols === own.cols)) &&
    grid.every((numbers) => numbers.every((number) => number === null || (number > 0 && number <= path.length)));
  return tours.length > 0 && tours.every(isFilled) && likeness(tours) === 1;
}

export function squaresIn(tours: readonly ParsedTour[]): number {
  return tours.reduce((sum, { path }) => sum + path.length, 0);
}
