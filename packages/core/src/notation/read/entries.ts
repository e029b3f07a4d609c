// One stretch of text as entries: move numbers, and marks for squares that have none.

import { checkArgument } from "../../query/options";
import { KtError } from "../../support/errors";
import { quote } from "../../support/wording";

/** A square that is on the board but has no number yet. */
export const FREE = -1;
export const HOLE = -2;
/** An empty field between two delimiters. */
export const BLANK = -3;
/** A hole in most files, but some programs print it for a square not visited. */
export const DASH = -4;
const WORD = -5;
/** A number below -1 is stored this much lower, clear of the marks. Only a coordinate can mean anything by it. */
const NEGATIVE = -10;

/** What the caller has said about the marks. */
export interface Marks {
  /** If given, these characters are holes, and every other mark is a free square. */
  holeMarks?: string;
  /** Whether any lone symbol is a mark, since something else will tell what it means. */
  isAnySymbolAMark?: boolean;
}

export interface Entries {
  entries: number[];
  /** True if words came before the entries, as in `Row 1: 23 4 11`. Such a line may be a title after all. */
  worded: boolean;
  /** A lone word among the entries. It is a misprint if the line, with it, is as wide as the grid. */
  stray?: { word: string; width: number };
}

/** A slash parts entries, except in words such as `n/a` and `#DIV/0!`. */
const TOKEN = /(?:#DIV\/|#?N\/(?=A))?[^\s,;:=|&/\\"'`“”‘’()[\]{}<>→]+/gi;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function tokenSpans(text: string): [start: number, end: number][] {
  return Array.from(text.matchAll(TOKEN), (match) => [match.index, match.index + match[0].length]);
}

export function checkHoleMarks(holeMarks: unknown): void {
  if (holeMarks === undefined) return;
  checkArgument(
    typeof holeMarks === "string" && holeMarks.length <= 40,
    "a few characters for the hole marks",
    holeMarks,
  );
  const unfit = [...holeMarks].find((mark) => mark !== " " && (/[2-9]/.test(mark) || tokensOf(mark).length === 0));
  if (unfit === undefined) return;
  const use = /\d/.test(unfit) ? "is a move number" : "separates squares";
  throw new KtError(
    "invalid-option",
    `${quote(unfit)} cannot mark a hole, because it ${use}. Write the marks with nothing between them.`,
  );
}

export function isHole(entry: number): boolean {
  return entry === HOLE || entry === DASH || entry === BLANK;
}

export function isWord(token: string, marks: Marks = {}): boolean {
  return entryOf(token, marks) === WORD;
}

function entryOf(token: string, { holeMarks, isAnySymbolAMark }: Marks): number {
  if (holeMarks !== undefined && isNamedHole(token, holeMarks)) return HOLE;
  if (/^\+?\d{1,15}(\.0*)?$/.test(token)) return Number(token);
  // As NumPy saves numbers by default.
  if (/^\d(\.\d+)?e\+\d\d$/i.test(token) && Number.isSafeInteger(Number(token))) return Number(token);
  if (/^-([2-9]|[1-9]\d{1,14})$/.test(token)) return NEGATIVE + Number(token);
  if (/^(null|none|nil|nan)$/i.test(token)) return HOLE;
  if (/^(#+|--?|xx?|\*+|[■█]+)$/i.test(token)) return holeMarks !== undefined ? FREE : token[0] === "-" ? DASH : HOLE;
  if (/^(\.+|_+|[?·]|-1)$/.test(token)) return FREE;
  // A start or an end that is made to stand out, as in `*1` or `-1-`, or a last number before a full stop.
  const marked = /^[*_~^@!-]{0,3}(\d{1,15})[*_~^@!.…-]{0,3}$/.exec(token);
  if (marked) return Number(marked[1]);
  return (isAnySymbolAMark || holeMarks !== undefined) && /^[^\p{L}\d+]$/u.test(token) ? FREE : WORD;
}

/** `-1` is the one mark of two characters. */
function isNamedHole(token: string, holeMarks: string): boolean {
  if (token === "-1") return holeMarks.includes(token);
  const [first, ...rest] = token;
  return holeMarks.replace("-1", "").includes(first) && rest.every((mark) => mark === first && mark !== "1");
}

/** The number that was written, for an entry that is no hole or blank. */
export function numberIn(entry: number): number {
  return entry < NEGATIVE ? entry - NEGATIVE : entry;
}

/** `null` for a title or any other line that is no row. */
export function readEntries(text: string, marks: Marks = {}): Entries | null {
  const tokens = splitDashes(tokensOf(text));
  const entries = tokens.map((token) => entryOf(token, marks));
  if (entries.length === 0) return null;
  if (!entries.includes(WORD)) return { entries: withBlanks(text, entries), worded: false };

  const caption = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="));
  const from = caption < 0 ? 0 : tokens.length - splitDashes(tokensOf(text.slice(caption))).length;
  const to = /^[a-z]$/i.test(tokens[0]) && tokens.at(-1) === tokens[0] ? tokens.length - 1 : tokens.length;
  const rest = entries.slice(from, to);
  const lastWord = rest.lastIndexOf(WORD);
  const isLone = lastWord >= 0 && rest.indexOf(WORD) === lastWord && rest.length >= 3 && from === 0;
  // A console's table has a word in the corner, where its row of column numbers meets its column of row numbers.
  if (lastWord === 0 && rest.length > 3 && rest.slice(1).every((entry, at) => entry === rest[1] + at && rest[1] <= 1))
    return null;
  const stray = isLone ? { word: tokens[lastWord], width: rest.length } : undefined;
  const after = rest.slice(lastWord + 1);
  return after.length >= 2 || stray ? { entries: after, worded: true, stray } : null;
}

/** `1-24-19` is three numbers, but `2024-01-31` is a date. */
function splitDashes(tokens: string[]): string[] {
  if (tokens.length !== 1 || !/^\d[\d-]*\d$/.test(tokens[0]) || /^\d{4}-\d\d-\d\d$/.test(tokens[0])) return tokens;
  return tokens[0].split("-");
}

/** Puts the empty fields of a delimited line among its entries. */
function withBlanks(text: string, entries: number[]): number[] {
  const delimiter = ["|", ";", ",", "\t"].find((mark) => text.includes(mark));
  if (delimiter === undefined) return entries;
  const counts = text.split(delimiter).map((field) => tokensOf(field).length);
  if (counts.some((count) => count > 1)) return entries;
  let next = 0;
  return counts.map((count) => (count === 0 ? BLANK : entries[next++]));
}

export function filledWidth(entries: readonly number[]): number {
  let width = 0;
  for (const entry of entries) if (entry !== BLANK) width++;
  return width;
}
