// A board as people draw it: the grids that `verify` reads, and also rows with no separators, like `..#..`. No tour can
// bear a reading out here, so the plainest one that gives a rectangle stands, and what it had to assume is reported.
import { KtError } from "../../support/errors";
import { plural, quote } from "../../support/wording";
import { placeByPosition } from "./align";
import { isPicture, normalise } from "./decode";
import { drawnLines, marksIn, spreadByCharacter, spreadCompactRows } from "./drawn-lines";
import { BLANK, checkHoleMarks, FREE, isHole, type Marks, numberIn, tokensOf } from "./entries";
import { withoutFrame } from "./frames";
import { isLabelRun, withoutEmptyColumns, withoutSideLabels } from "./labels";
import { isRowOfLetters, linesAround } from "./left-out";
import { checkRowCount, type Row, readRows, withoutTitles } from "./rows";

export interface DrawnBoard {
  grid: (number | null)[][];
  /** What was assumed about marks that could be meant otherwise, each as a sentence. */
  warnings: string[];
}

const ADVICE = "Use . for a free square, # for a hole, or a move number.";

export function readDrawnBoard(drawing: string, holeMarks?: string): DrawnBoard {
  checkHoleMarks(holeMarks);
  const text = normalise(drawing);
  if (isPicture(text)) refuse("This is a picture; only a board drawn as text can be read.");
  checkRowCount(text);
  const lines = drawnLines(text, holeMarks);
  const used = marksIn(lines, holeMarks);
  // Dots beside noughts have always been free squares. In a layout that was never read so, they are holes, as meant.
  const dot = used.length === 2 && used.includes("0") ? used.find((mark) => /[._]/.test(mark)) : undefined;
  if (holeMarks === undefined && dot && !isPlainRectangle(lines)) {
    const { grid, warnings } = readDrawnBoard(drawing, dot);
    return { grid, warnings: [`${quote(dot)} was taken for a hole, and "0" for a free square.`, ...warnings] };
  }
  // Where the only mark would make every square a hole, it shows the squares, and the blanks are the holes.
  const mayBeInverted =
    holeMarks === undefined && used.length === 1 && /[#x*■█]/i.test(used[0]) && !/[02-9]|-1/.test(text);
  const asMarked = readRectangle(lines, { holeMarks });
  const isInverted = mayBeInverted && asMarked.entries.some((row) => row.includes(BLANK));
  const { entries, warnings } = isInverted ? readRectangle(lines, { holeMarks: "" }) : asMarked;
  const hasBlanks = entries.some((row) => row.includes(BLANK));
  if (hasBlanks && !holeMarks?.includes(" ")) warnings.push("Blanks were taken for holes.");
  if (isInverted) warnings.push(`${quote(used[0])} was taken for a free square.`);
  else if (holeMarks === undefined) warnings.push(...doubtsAbout(used));
  const grid = entries.map((row) => row.map((entry) => (isHole(entry) ? null : entry === FREE ? 0 : numberIn(entry))));
  // In a mask of noughts and ones, a 1 is no move.
  const isMask = holeMarks?.includes("0") && grid.flat().filter((number) => number === 1).length > 1;
  return { grid: isMask ? grid.map((row) => row.map((number) => (number === 1 ? 0 : number))) : grid, warnings };
}

function isPlainRectangle(lines: string[]): boolean {
  return isEven(
    entriesOf(withoutTitles(readRows(spreadCompactRows(lines, {}))).rows.filter((row) => !isLabelRun(row.entries))),
  );
}

function isEven(grid: number[][]): boolean {
  return grid.length > 0 && grid.every((row) => row.length === grid[0].length);
}

function doubtsAbout(used: string[]): string[] {
  const free = used.filter((mark) => /[.0_?·]/.test(mark)).map(quote);
  const crosses = used.filter((mark) => /[x*]/i.test(mark)).map(quote);
  return [
    ...(free.length > 1
      ? [`${free.join(" and ")} were ${free.length === 2 ? "both" : "all"} taken for free squares.`]
      : []),
    ...crosses.map((mark) => `${mark} was taken for a hole.`),
  ];
}

function readRectangle(lines: string[], marks: Marks): { entries: number[][]; warnings: string[] } {
  const plain = rowsOrRefusal(spreadCompactRows(lines, marks), marks);
  const rows = plain instanceof KtError ? [] : plain;
  const entries = entriesOf(rows);
  const spread = spreadByCharacter(lines, marks);
  const byCharacter = spread && rowsOrRefusal(spread, marks);
  const placed = Array.isArray(byCharacter) ? entriesOf(byCharacter) : spread ? null : placedRows(rows, entries);
  const isGap = (entry: number, at: number, row: number[]): boolean =>
    entry === BLANK && (row[at + 1] ?? BLANK) !== BLANK;
  // Rows that are only short at their ends are more likely a slip than a shape.
  const hasGaps = placed?.some((row) => row.some(isGap)) ?? false;
  const isOverruled = hasGaps && marks.holeMarks?.includes(" ");
  if (isEven(entries) && !isOverruled) {
    checkEmptyFields(rows, entries);
    return { entries, warnings: hasGaps ? ["Blanks were passed over, and not taken for holes."] : [] };
  }
  if (placed && (hasGaps || marks.holeMarks || !placed.flat().includes(BLANK)))
    return { entries: placed, warnings: [] };
  if (plain instanceof KtError) throw plain;
  const unframed = entriesOf(withoutFrame(rows));
  if (isEven(unframed)) return { entries: unframed, warnings: [] };
  const odd = entries.findIndex((row) => row.length !== entries[0].length);
  const found = plural(entries[odd].length, "square");
  refuse(
    `The board is ragged: line ${rows[odd].line} has ${found}, but line ${rows[0].line} has ${entries[0].length}.`,
  );
}

function rowsOrRefusal(lines: readonly string[], marks: Marks): Row[] | KtError {
  try {
    return rowsOf(lines, marks);
  } catch (error) {
    if (error instanceof KtError) return error;
    throw error;
  }
}

function rowsOf(lines: readonly string[], marks: Marks): Row[] {
  const { rows: all, misprint } = withoutTitles(readRows(lines, marks));
  if (misprint) refuse(misprint);
  const rows = all.filter((row, at) => !(isLabelRun(row.entries) && (at === 0 || at === all.length - 1)));
  if (rows.length === 0) refuse("The board has no rows. Draw it with . for a free square and # for a hole.");
  checkNothingSkipped(lines, rows, marks);
  return rows;
}

function entriesOf(rows: readonly Row[]): number[][] {
  return withoutEmptyColumns(withoutSideLabels(rows.map((row) => row.entries)));
}

function placedRows(rows: readonly Row[], entries: number[][]): number[][] | null {
  const hadLabels = entries.every((row, at) => row.length < rows[at].entries.length);
  const mayHaveGaps =
    rows.some(({ text }) => text?.trimEnd().length !== rows[0].text?.trimEnd().length) ||
    entries.some((row) => row.length !== entries[0].length);
  return mayHaveGaps ? placeByPosition(rows, entries, hadLabels) : null;
}

/** Beside free squares an empty field is a hole. In a sheet with only numbers it could be either. */
function checkEmptyFields(rows: readonly Row[], entries: number[][]): void {
  const empty = entries.findIndex((row) => row.includes(BLANK));
  if (empty < 0) return;
  const all = entries.flat();
  if ((all.includes(FREE) || all.includes(0)) && !all.some((entry) => entry !== BLANK && isHole(entry))) return;
  refuse(`Line ${rows[empty].line} has an empty field. Write . for a free square or # for a hole.`);
}

/** A garbled row would pass for a title, and quietly change the board. */
function checkNothingSkipped(lines: readonly string[], rows: readonly Row[], marks: Marks): void {
  const read = new Set(rows.map((row) => row.line));
  const touching = new Set(linesAround(lines, rows));
  const width = entriesOf(rows)[0].length;
  for (const [index, text] of lines.entries()) {
    if (read.has(index + 1)) continue;
    const isInside = index >= rows[0].line && index < rows[rows.length - 1].line;
    const characters = text.replace(/[\s,;|"]/g, "");
    const found = characters.replace(/[^.#0]/g, "").length;
    const looksLikeRow = isInside
      ? /[\p{L}\d.#]/u.test(text)
      : /[.0]/.test(text) && found >= 2 && found >= 0.6 * characters.length;
    const letters = /^(\p{L})\1+$/iu.test(characters) ? [...characters] : tokensOf(text);
    const isLetters = touching.has(index + 1) && /\p{L}/u.test(text) && isRowOfLetters(letters, width, marks);
    if (looksLikeRow || isLetters)
      refuse(`Line ${index + 1}, ${quote(text.trim())}, is not a row of the board. ${ADVICE}`);
  }
}

function refuse(message: string): never {
  throw new KtError("invalid-board", message);
}
