import { KtError } from "../errors";
import type { Size } from "../size";

/** `indices` is a flat list of `row * cols + col`. */
export type Notation = "grid" | "moves" | "pairs" | "indices";

export const NOTATIONS: readonly Notation[] = ["grid", "moves", "pairs", "indices"];

/** A tour as it was written down, right or wrong. */
export interface ParsedTour {
  notation: Notation;
  size: Size;
  /** Move numbers from 1; 0 is a square without one, and `null` a hole. */
  grid: (number | null)[][];
  /** `[row, col]` of the squares in the order of their numbers, or as listed. */
  path: [number, number][];
  /** What the reader had to decide, in words. */
  notes: string[];
}

export interface ReadHints {
  size?: Size;
  notation?: Notation;
  /** Squares left for all the boards in one text: a list of two squares can span millions. */
  budget?: { squares: number };
}

export function unreadable(message: string): KtError {
  return new KtError("unreadable-tour", message);
}
