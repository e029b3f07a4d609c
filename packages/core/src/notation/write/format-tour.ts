import type { Grid } from "../../model/board";
import { Tour, tourFromGrid } from "../../model/tour";
import { ruleOutByFixedMoves } from "../../proofs/fixed-moves";
import { checkArgument, checkChoice, checkFields } from "../../query/options";
import { parseQuery } from "../../query/query";
import { KtError } from "../../support/errors";
import { ByteSink } from "./byte-sink";
import { gridLayout, jsonLayout, type Layout, movesLayout } from "./layouts";
import { svgLayout } from "./svg";

export type TourFormat = "text" | "json" | "moves" | "svg";

export interface FormatOptions {
  /** For `svg`: the picture draws itself, move by move. */
  animate?: boolean;
}

const animatedLayout: Layout = (sink, tour) => svgLayout(sink, tour, true);
const LAYOUTS: Record<TourFormat, Layout> = { text: gridLayout, json: jsonLayout, moves: movesLayout, svg: svgLayout };

/** One tour as a string. `text`, the assignment's grid, ends each row with a newline; the others end without one. */
export function formatTour(
  tour: Tour | { grid: Grid },
  format: TourFormat = "text",
  options: FormatOptions = {},
): string {
  const decoder = new TextDecoder();
  return Array.from(streamTour(tour, format, options), (chunk) => decoder.decode(chunk)).join("");
}

/** The same as `formatTour`, in chunks of bytes, for tours too large for one string. */
export function streamTour(
  tour: Tour | { grid: Grid },
  format: TourFormat = "text",
  options: FormatOptions = {},
): Generator<Uint8Array, void, undefined> {
  checkChoice(format, "format", Object.keys(LAYOUTS));
  checkFields(options, "options", ["animate"]);
  const { animate = false } = options;
  checkChoice(animate, "animate", [true, false]);
  if (animate && format !== "svg") throw new KtError("invalid-option", `Only svg can be animated, not ${format}.`);
  return chunksOf(animate ? animatedLayout : LAYOUTS[format], checkedTour(tour));
}

function* chunksOf(layout: Layout, tour: Tour): Generator<Uint8Array, void, undefined> {
  const sink = new ByteSink();
  for (const _ of layout(sink, tour)) yield sink.take();
  yield sink.take();
}

/** A tour to write out, from core itself or from JSON. */
function checkedTour(tour: Tour | { grid: Grid }): Tour {
  if (tour instanceof Tour) return tour;
  const grid = Array.isArray(tour) ? tour : tour?.grid;
  checkArgument(Array.isArray(grid), "a tour, or an object with its grid", tour);
  const query = parseQuery({ board: grid });
  if (query.givens.size === query.squares && !ruleOutByFixedMoves(query)) return tourFromGrid(grid);
  throw new KtError(
    "invalid-option",
    "Only a whole tour can be formatted; verifyTour says what is wrong with this one.",
  );
}
