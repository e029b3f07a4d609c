import type { Board } from "../../model/board";
import type { Size } from "../../model/size";
import { KtError } from "../../support/errors";
import type { Assumption } from "./assumptions";
import type { Marks } from "./entries";

/** `indices` is a flat list of `row * cols + col`. */
export const NOTATIONS = ["grid", "moves", "pairs", "indices"] as const;

export type Notation = (typeof NOTATIONS)[number];

/** A tour as it was written down, right or wrong. */
export interface ParsedTour {
  notation: Notation;
  size: Size;
  /** Move numbers from 1; 0 is a square without one, and `null` a hole. */
  grid: (number | null)[][];
  /** `[row, col]` of the squares in the order of their numbers, or as listed. */
  path: [number, number][];
  /** What the reader had to decide. */
  assumptions: Assumption[];
  /** The same, in words. */
  notes: string[];
}

/** Something in the input that a reading does not account for. */
export interface Doubt {
  message: string;
  /** Whether it stands even against a valid tour. */
  isGrave: boolean;
}

export interface ReadHints extends Marks {
  size?: Size;
  /** The board that the tour is meant to be on. */
  board?: Board;
  /** Another tour in the text has shown that they are. */
  areDotsHoles?: boolean;
  /** Where a reading notes its doubts, and the first line that it used. */
  audit?: { doubts: Doubt[]; firstLine?: number };
  notation?: Notation;
  /** Squares left for all the boards in one text: a list of two squares can span millions. */
  budget?: { squares: number };
}

export function unreadable(message: string): KtError {
  return new KtError("unreadable-tour", message);
}

export function doubt({ audit }: ReadHints, message: string, isGrave: boolean = false): void {
  audit?.doubts.push({ message, isGrave });
}

export function beginsAt({ audit }: ReadHints, line: number): void {
  if (audit) audit.firstLine ??= line;
}
