import { plural } from "../../support/wording";

/** Something that the reader had to decide, because the text does not say. */
export type Assumption =
  | { code: "numbered-from-zero" | "returns-to-start" | "edge-labels" | "flat-grid" }
  | { code: "frame" | "size-line" | "steps" | "lettered-tips" | "empty-board" }
  | { code: "blanks-as-holes"; blanks: number }
  | { code: "dashes-as-holes" | "dots-as-holes"; marks: number }
  | { code: "pairs-from" | "indices-from"; base: number };

/** The assumptions as data, for programs, and as notes, for people. */
export function noted(assumptions: Assumption[]): { assumptions: Assumption[]; notes: string[] } {
  return { assumptions, notes: assumptions.map(inWords) };
}

export function alsoAssuming<Tour extends { assumptions: Assumption[] }>(tour: Tour, assumption: Assumption): Tour {
  return { ...tour, ...noted([...tour.assumptions, assumption]) };
}

/** The marks that were taken for holes though they might be squares not visited, as in `9 dashes`. */
export function doubtfulHoles(assumption: Assumption): string | undefined {
  if (assumption.code === "blanks-as-holes") return plural(assumption.blanks, "blank");
  if (assumption.code === "dots-as-holes") return plural(assumption.marks, "unnumbered square");
  return assumption.code === "dashes-as-holes"
    ? `${assumption.marks} dash${assumption.marks === 1 ? "" : "es"}`
    : undefined;
}

export function assumes({ assumptions }: { assumptions: readonly Assumption[] }, code: Assumption["code"]): boolean {
  return assumptions.some((assumption) => assumption.code === code);
}

function inWords(assumption: Assumption): string {
  switch (assumption.code) {
    case "numbered-from-zero":
      return "numbered from 0";
    case "returns-to-start":
      return "the start is repeated at the end";
    case "edge-labels":
      return "edge labels ignored";
    case "flat-grid":
      return "a flat list, taken row by row";
    case "frame":
      return "a frame ignored";
    case "size-line":
      return "the first pair taken for the board's size";
    case "steps":
      return "one step a line";
    case "lettered-tips":
      return "a letter taken for the start or the end";
    case "empty-board":
      return "an empty board or a puzzle passed over";
    case "blanks-as-holes":
    case "dashes-as-holes":
    case "dots-as-holes":
      return `${doubtfulHoles(assumption)} taken for ${("blanks" in assumption ? assumption.blanks : assumption.marks) === 1 ? "a hole" : "holes"}`;
    case "pairs-from":
      return `pairs are row, column, counted from ${assumption.base}`;
    case "indices-from":
      return `squares are numbered row by row from ${assumption.base}`;
  }
}
