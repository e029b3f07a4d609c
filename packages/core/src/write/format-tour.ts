import type { Grid } from "../board";
import { KtError } from "../errors";
import { checkChoice } from "../options";
import { ruleOutByFixedMoves } from "../proofs/fixed-moves";
import { resolveQuery } from "../query";
import { Tour, tourFromGrid } from "../tour";
import { ByteSink } from "./byte-sink";
import { gridLayout, jsonLayout, type Layout, movesLayout } from "./layouts";
import { svgLayout } from "./svg";

export type TourFormat = "text" | "json" | "moves" | "svg";

const LAYOUTS: Record<TourFormat, Layout> = { text: gridLayout, json: jsonLayout, moves: movesLayout, svg: svgLayout };

/** One tour as a string. `text`, the assignment's grid, ends each row with a newline; the others end without one. */
export function formatTour(tour: Tour | { grid: Grid }, format: TourFormat = "text"): string {
  const decoder = new TextDecoder();
  return Array.from(streamTour(tour, format), (chunk) => decoder.decode(chunk)).join("");
}

/** The same as `formatTour`, in chunks of bytes, for tours too large for one string. */
export function* streamTour(
  tour: Tour | { grid: Grid },
  format: TourFormat = "text",
): Generator<Uint8Array, void, undefined> {
  checkChoice(format, "format", Object.keys(LAYOUTS));
  const sink = new ByteSink();
  for (const _ of LAYOUTS[format](sink, tour instanceof Tour ? tour : checkedTour(tour?.grid))) yield sink.take();
  yield sink.take();
}

function checkedTour(grid: Grid): Tour {
  const problem = Array.isArray(grid) && resolveQuery({ board: grid });
  if (problem && problem.givens.size === problem.squares && !ruleOutByFixedMoves(problem)) return tourFromGrid(grid);
  throw new KtError(
    "invalid-option",
    "Only a whole tour can be formatted; verifyTour says what is wrong with this one.",
  );
}
