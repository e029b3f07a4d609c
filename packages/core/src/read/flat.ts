// One line or column of numbers. It may be a grid without its line breaks, or the squares' indices in the order visited.
import { KtError, plural } from "../errors";
import { pairOf } from "../square";
import { fromPath } from "./lists";
import { fromCells } from "./numbered-grid";
import { isKnightMove } from "./places";
import { type ParsedTour, type ReadHints, unreadable } from "./reading";

export function readFlat(cells: readonly number[], hints: ReadHints): ParsedTour {
  const { size, notation } = hints;
  if (size === undefined) {
    throw new KtError(
      "ambiguous-tour",
      `A flat list of ${plural(cells.length, "number")} could be a grid without its line breaks, or square indices, of any shape. Give the board's size with --size.`,
    );
  }
  const asGrid = (): ParsedTour => {
    const area = size.rows * size.cols;
    if (cells.length !== area)
      throw unreadable(`A ${size.rows}x${size.cols} grid has ${plural(area, "number")}, but this has ${cells.length}.`);
    const rows = Array.from({ length: size.rows }, (_, row) => cells.slice(row * size.cols, (row + 1) * size.cols));
    return fromCells(rows, ["a flat list, taken row by row"]);
  };
  const asIndices = (): ParsedTour => {
    if (cells.some((cell) => cell < 0)) throw unreadable("A list of square indices can hold only whole numbers.");
    const base = cells.includes(0) ? 0 : 1;
    const path = cells.map((cell) => pairOf(cell - base, size.cols));
    return fromPath("indices", path, size, [`squares are numbered row by row from ${base}`], hints);
  };
  if (notation === "grid" || (notation === undefined && cells.some((cell) => cell < 0))) return asGrid();
  if (notation === "indices" || cells.length !== size.rows * size.cols) return asIndices();

  const [grid, indices] = [asGrid(), asIndices()];
  const [gridJumps, indexJumps] = [knightJumps(grid), knightJumps(indices)];
  const areSameTour = String(grid.path) === String(indices.path);
  if (gridJumps !== indexJumps || areSameTour) return gridJumps >= indexJumps ? grid : indices;
  throw new KtError(
    "ambiguous-tour",
    "The list reads equally well as a grid and as square indices. Choose with --notation grid or --notation indices.",
  );
}

function knightJumps({ path }: ParsedTour): number {
  return path.filter((place, at) => at > 0 && isKnightMove(path[at - 1], place)).length;
}
