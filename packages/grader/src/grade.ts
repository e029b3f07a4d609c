import type { Move } from "@kt/core";

export type FindingCode =
  | "build-failed"
  | "driver-changed"
  | "crashed"
  | "timed-out"
  | "output-too-large"
  | "no-tours"
  | "invalid-tour"
  | "wrong-start"
  | "missing-tours"
  | "duplicate-tours"
  | "wrong-order"
  | "wrong-total"
  | "extra-text"
  | "wrong-format";

export interface Finding {
  code: FindingCode;
  /** The first line names the fault; any further lines are the evidence. */
  message: string;
  /** The board that the message shows, and the `[row, col]` squares marked on it. */
  board?: { grid: number[][]; squares: (readonly [number, number])[] };
}

export type Part = "compiles" | "format" | "algorithm";

export interface Grade {
  name: string;
  score: number;
  maxScore: number;
  parts: Record<Part, { score: number; maxScore: number }>;
  /** `null` if the output does not settle it. */
  moveOrder: Move[] | null;
  findings: Finding[];
  /** Remarks for the grader that cost nothing. */
  notes: string[];
}

/** What a submission did, before marks are put on it. */
export interface Judgement {
  findings: Finding[];
  moveOrder: Move[] | null;
  /** The share of the tours found, from 0 to 1. */
  coverage: number;
  /** Some run got as far as its total, so there is a format to judge. */
  hasWholeOutput: boolean;
  notes?: string[];
}

export function finding(code: FindingCode, headline: string, ...evidence: string[]): Finding {
  return { code, message: [headline, ...evidence.filter((text) => text !== "")].join("\n") };
}

export function headlineOf({ message }: Finding): string {
  return message.split("\n", 1)[0];
}
