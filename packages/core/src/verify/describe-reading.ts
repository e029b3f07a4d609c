import { plural } from "../errors";
import type { Notation } from "../read/reading";
import { describeSquare } from "../square";
import type { TourVerdict } from "./verify-tour";

const NAMES: Record<Notation, string> = {
  grid: "a numbered grid",
  moves: "chess moves",
  pairs: "coordinate pairs",
  indices: "square indices",
};
const MAX_HOLES_NAMED = 4;

/** How the input was read, in words: `a numbered grid, 5x5 with 1 hole at 2,2 (c3); numbered from 0`. */
export function describeReading({ notation, size, holes, notes }: TourVerdict): string {
  const places =
    holes.length > MAX_HOLES_NAMED ? "" : ` at ${holes.map(([row, col]) => describeSquare(row, col, size)).join(", ")}`;
  const board = `${size.rows}x${size.cols} with ${holes.length === 0 ? "no holes" : plural(holes.length, "hole") + places}`;
  return [`${NAMES[notation]}, ${board}`, ...notes].join("; ");
}
