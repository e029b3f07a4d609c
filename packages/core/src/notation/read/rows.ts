// Text as rows of entries. A row is a line, an innermost pair of brackets, or a part of a line such as `1,0; 0,2`.

import { MAX_NESTING, MAX_TEXT_ROWS } from "../../query/limits";
import { KtError } from "../../support/errors";
import { quote, withCommas } from "../../support/wording";
import { type Entries, filledWidth, type Marks, readEntries, tokensOf } from "./entries";

export interface Row extends Entries {
  /** From 1. */
  line: number;
  /** The text, where the row is a whole line, so that columns can be told by position. */
  text?: string;
  /** An empty line, a title or a closing bracket came before it. */
  afterBreak: boolean;
  /** The entries without their labels, where those are known. */
  squares?: number[];
}

const NAMES_A_SIZE = /^[^:=]*\d x \d+\W{0,9}$/i;
const GROUP = /[[({]([^[\](){}]*)[\])}]/g;

/** Refuses text with too many lines, lists and pairs, before anything is built from it. */
export function checkRowCount(text: string): void {
  const rowEnd = /[\n\])}]|(?<![\d,])\d{1,9},\d{1,9}[ ;]/g;
  for (let rows = 1; rowEnd.test(text); rows++) {
    if (rows > MAX_TEXT_ROWS)
      throw new KtError(
        "too-large",
        `The input is past the limit of ${withCommas(MAX_TEXT_ROWS)} lines, lists and pairs.`,
      );
  }
}

/** The depth of the deepest bracket. Refuses input past the limit. */
export function checkNesting(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of text.matchAll(/[[\](){}]/g)) {
    depth = "[({".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    deepest = Math.max(deepest, depth);
    if (depth > MAX_NESTING) throw new KtError("too-large", `Brackets nest past the limit of ${MAX_NESTING} levels.`);
  }
  return deepest;
}

/** Puts each innermost list of a pretty-printed nested list on one line, keeping the numbers of later lines. */
export function unwrapLists(text: string): string {
  return text.replace(GROUP, (group) => {
    const lines = group.split("\n");
    return lines.join(" ") + "\n".repeat(lines.length - 1);
  });
}

export function readRows(lines: readonly string[], marks: Marks = {}): Row[] {
  const rows: Row[] = [];
  let afterBreak = true;
  for (const [index, text] of lines.entries()) {
    if (isFrame(text)) continue;
    if (/^\s*(#{5,}|([*=-])\2\2+ ?\d+ ?\2\2\2+)\s*$/.test(text.slice(0, 200))) {
      afterBreak = true;
      continue;
    }
    const before = rows.length;
    const parts = splitLine(text);
    for (const part of parts ?? [{ text, breaks: false, worded: false }]) {
      const found = readEntries(part.text, marks);
      // `3 x 4` is a row with a hole only in the midst of other rows.
      if (!found || (isSizeLine(part.text) && (part.worded || rows.length === 0))) continue;
      const { entries, stray } = found;
      const worded = found.worded || part.worded;
      rows.push({
        entries,
        worded,
        stray,
        line: index + 1,
        text: parts ? undefined : text,
        afterBreak: afterBreak || part.breaks,
      });
      afterBreak = false;
    }
    afterBreak = rows.length === before;
  }
  return rows;
}

/** A ruled line. Short dashes on their own are holes. */
export function isFrame(text: string): boolean {
  return /---|===|^\s*___+\s*$|___[|+]|~~~|\*\*\*|[─━═]|-\+|:-|-:/.test(text) && !/[\p{L}\d#.]/u.test(text);
}

export function isSizeLine(text: string): boolean {
  return /^\W*\d+ ?x ?\d+\W*$/.test(text.slice(0, 40));
}

interface Part {
  text: string;
  breaks: boolean;
  worded: boolean;
}

/** The rows within a line that holds several, or one in brackets; `null` for a plain line. */
function splitLine(line: string): Part[] | null {
  const groups = [...line.matchAll(GROUP)].filter((group) => tokensOf(group[1]).length >= 2);
  if (groups.length === 0)
    return splitOnMarks(line)?.map((text, at) => ({ text, breaks: at === 0, worded: false })) ?? null;
  // A word before a long list is its caption. With a word for every group or two, the line is a title or a sentence.
  const words = line.replace(GROUP, " ").match(/\p{L}+/gu) ?? [];
  const worded =
    groups.length === 1
      ? words.length > 0
      : 2 * words.filter((word) => !/^(to|then)$/.test(word)).length >= groups.length;
  let from = 0;
  return groups.flatMap((group) => {
    const breaks = from === 0 ? groups.length > 1 : /[\])}]/.test(line.slice(from, group.index));
    from = group.index + group[0].length;
    const inner = group[1].replace(/\b(row|col|column|[rcxy])["']? ?[:=]/gi, "");
    return (splitOnMarks(inner) ?? [inner]).map((text, at) => ({ text, breaks: breaks && at === 0, worded }));
  });
}

function splitOnMarks(text: string): string[] | null {
  const fields = text.split(/;|-?>|→/).filter((field) => field.trim() !== "");
  if (fields.length >= 2 && fields.every((field) => /^[ "]*\d+,0+[ "]*$/.test(field))) {
    return [text.replace(/,0+/g, "")]; // decimal commas from a spreadsheet
  }
  if (fields.length >= 2 && fields.every((field) => tokensOf(field).length >= 2)) return fields;
  const words = text.trim().split(/[\s;]+/);
  return words.length >= 2 && words.every((word) => /^\d+,\d+$/.test(word)) ? words : null;
}

/** The width that holds most entries. */
export function usualWidth(rows: readonly Row[]): number {
  const weights = new Map<number, number>();
  let usual = 0;
  for (const row of rows) {
    const width = filledWidth(row.entries);
    weights.set(width, (weights.get(width) ?? 0) + width);
    if ((weights.get(width) ?? 0) > (weights.get(usual) ?? 0)) usual = width;
  }
  return usual;
}

/** Drops titles that happen to end in numbers. `misprint` tells of a line that is more likely a row with a fault. */
export function withoutTitles(rows: readonly Row[]): { rows: Row[]; misprint?: string } {
  const plain = rows.filter((row) => !row.worded);
  const entriesIn = (some: readonly Row[]): number => some.reduce((sum, row) => sum + row.entries.length, 0);
  const mostlyWorded = plain.length < rows.length / 2 && entriesIn(plain) < entriesIn(rows) / 2;
  const width = usualWidth(mostlyWorded ? rows : plain);
  const isRow = (row: Row): boolean =>
    !row.worded ||
    (filledWidth(row.entries) === width && (mostlyWorded || (width > 2 && !NAMES_A_SIZE.test(row.text ?? ""))));
  const misprinted = rows.find(({ stray }) => stray?.width === width);
  return { rows: keepRows(rows, isRow), misprint: misprinted && notAnEntry(misprinted.line, misprinted.stray?.word) };
}

export function notAnEntry(line: number, word: string | undefined): string {
  return `Line ${line}: ${quote(word)} is not a move number, a free square (.) or a hole (#).`;
}

/** Filters rows; what is dropped leaves a break behind. */
export function keepRows(rows: readonly Row[], keep: (row: Row, index: number) => boolean): Row[] {
  const kept: Row[] = [];
  let dropped = false;
  for (const [index, row] of rows.entries()) {
    const stays = keep(row, index);
    if (stays) kept.push(dropped ? { ...row, afterBreak: true } : row);
    dropped = !stays;
  }
  return kept;
}

export function movesIn({ entries, squares = entries }: Pick<Row, "entries" | "squares">): number[] {
  return squares.filter((entry) => entry > 0);
}

/** How many of the move numbers have come before. */
export function repeatsIn(rows: readonly Row[]): number {
  const seen = new Uint8Array(rows.reduce((sum, { entries }) => sum + entries.length, 1));
  let repeats = 0;
  for (const { entries, squares = entries } of rows) {
    for (const entry of squares) {
      if (entry <= 0 || entry >= seen.length) continue;
      repeats += seen[entry];
      seen[entry] = 1;
    }
  }
  return repeats;
}
