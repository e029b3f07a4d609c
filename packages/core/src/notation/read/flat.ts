// One line or column of numbers. It may be a grid without its line breaks, or the squares' indices in the order visited.

import { isKnightMove } from "../../model/pair";
import { pairOf } from "../../model/square";
import { KtError } from "../../support/errors";
import { plural } from "../../support/wording";
import { likeness } from "./likeness";
import { fromPath } from "./lists";
import { fromEntries } from "./numbered-grid";
import { doubt, type ParsedTour, type ReadHints, unreadable } from "./reading";

export function readFlat(entries: readonly number[], hints: ReadHints): ParsedTour {
  const { size, notation } = hints;
  if (size === undefined) {
    throw new KtError(
      "ambiguous-tour",
      `A flat list of ${plural(entries.length, "number")} could be a grid without its line breaks, or square indices, of any shape, so the board's size is needed.`,
      "size",
    );
  }
  const asGrid = (): ParsedTour => {
    const area = size.rows * size.cols;
    if (entries.length !== area)
      throw unreadable(
        `A ${size.rows}x${size.cols} grid has ${plural(area, "number")}, but this has ${entries.length}.`,
      );
    const rows = Array.from({ length: size.rows }, (_, row) => entries.slice(row * size.cols, (row + 1) * size.cols));
    return fromEntries(rows, hints, [{ code: "flat-grid" }]);
  };
  const asIndices = (): ParsedTour => {
    if (entries.some((entry) => entry < 0)) throw unreadable("A list of square indices can hold only whole numbers.");
    const base = entries.includes(0) ? 0 : 1;
    const path = entries.map((entry) => pairOf(entry - base, size.cols));
    return fromPath("indices", path, size, [{ code: "indices-from", base }], hints);
  };
  if (notation === "grid" || (notation === undefined && entries.some((entry) => entry < 0))) return asGrid();
  if (notation === "indices") return asIndices();
  if (entries.length !== size.rows * size.cols) {
    const tour = asIndices();
    const fault = `${plural(entries.length, "number")} do not fill a ${size.rows}x${size.cols} grid, and are no knight's path as square indices`;
    if (likeness([tour]) < 0.5) doubt(hints, `Line ${hints.audit?.firstLine}: ${fault}.`);
    return tour;
  }

  const [grid, indices] = [asGrid(), asIndices()];
  const [gridJumps, indexJumps] = [knightJumps(grid), knightJumps(indices)];
  const areSameTour = String(grid.path) === String(indices.path);
  if (gridJumps !== indexJumps || areSameTour) return gridJumps >= indexJumps ? grid : indices;
  throw new KtError(
    "ambiguous-tour",
    "The list reads equally well as a grid and as square indices, so the notation is needed: grid or indices.",
    "notation",
  );
}

function knightJumps({ path }: ParsedTour): number {
  return path.filter((pair, at) => at > 0 && isKnightMove(path[at - 1], pair)).length;
}
