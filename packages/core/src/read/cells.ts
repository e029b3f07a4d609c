// One stretch of text as cells: move numbers, and marks for squares that have none.

/** A square that is on the board but has no number yet. */
export const FREE = -1;
export const HOLE = -2;
/** An empty field between two delimiters. */
export const BLANK = -3;
const WORD = -4;
/** A number below -1 is stored this much lower, clear of the marks. Only a coordinate can mean anything by it. */
const NEGATIVE = -10;

export interface Cells {
  cells: number[];
  /** True if words came before the cells, as in `Row 1: 23 4 11`. Such a line may be a title after all. */
  worded: boolean;
  /** A lone word among the cells. It is a misprint if the line, with it, is as wide as the grid. */
  stray?: { word: string; width: number };
}

/** A slash parts cells, except in words such as `n/a` and `#DIV/0!`. */
const TOKEN = /(?:#DIV\/|#?N\/(?=A))?[^\s,;:=|&/\\"'`“”‘’()[\]{}<>→]+/gi;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function tokenSpans(text: string): [start: number, end: number][] {
  return Array.from(text.matchAll(TOKEN), (match) => [match.index, match.index + match[0].length]);
}

function cellOf(token: string): number {
  if (/^\+?\d{1,15}(\.0*)?$/.test(token)) return Number(token);
  // As NumPy saves numbers by default.
  if (/^\d(\.\d+)?e\+\d\d$/i.test(token) && Number.isSafeInteger(Number(token))) return Number(token);
  if (/^-([2-9]|[1-9]\d{1,14})$/.test(token)) return NEGATIVE + Number(token);
  if (/^(#+|--?|xx?|\*+|[■█]+|null|none|nil|nan)$/i.test(token)) return HOLE;
  return /^(\.+|_+|[?·]|-1)$/.test(token) ? FREE : WORD;
}

/** The number that was written, for a cell that is no hole or blank. */
export function numberIn(cell: number): number {
  return cell < NEGATIVE ? cell - NEGATIVE : cell;
}

/** `null` for a title or any other line that is no row. */
export function readCells(text: string): Cells | null {
  const tokens = splitDashes(tokensOf(text));
  const cells = tokens.map(cellOf);
  if (cells.length === 0) return null;
  if (!cells.includes(WORD)) return { cells: withBlanks(text, cells), worded: false };

  const caption = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="));
  const from = caption < 0 ? 0 : tokens.length - splitDashes(tokensOf(text.slice(caption))).length;
  const to = /^[a-z]$/i.test(tokens[0]) && tokens.at(-1) === tokens[0] ? tokens.length - 1 : tokens.length;
  const rest = cells.slice(from, to);
  const lastWord = rest.lastIndexOf(WORD);
  const isLone = lastWord >= 0 && rest.indexOf(WORD) === lastWord && rest.length >= 3 && from === 0;
  const stray = isLone ? { word: tokens[lastWord], width: rest.length } : undefined;
  const after = rest.slice(lastWord + 1);
  return after.length >= 2 || stray ? { cells: after, worded: true, stray } : null;
}

/** `1-24-19` is three numbers, but `2024-01-31` is a date. */
function splitDashes(tokens: string[]): string[] {
  if (tokens.length !== 1 || !/^\d[\d-]*\d$/.test(tokens[0]) || /^\d{4}-\d\d-\d\d$/.test(tokens[0])) return tokens;
  return tokens[0].split("-");
}

/** Puts the empty fields of a delimited line among its cells. */
function withBlanks(text: string, cells: number[]): number[] {
  const delimiter = ["|", ";", ",", "\t"].find((mark) => text.includes(mark));
  if (delimiter === undefined) return cells;
  const counts = text.split(delimiter).map((field) => tokensOf(field).length);
  if (counts.some((count) => count > 1)) return cells;
  let next = 0;
  return counts.map((count) => (count === 0 ? BLANK : cells[next++]));
}

export function filledWidth(cells: readonly number[]): number {
  let width = 0;
  for (const cell of cells) if (cell !== BLANK) width++;
  return width;
}
