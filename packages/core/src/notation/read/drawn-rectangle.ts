// The lines of a drawn board as a rectangle of entries. The plainest reading that gives one stands.
import { KtError } from "../../support/errors";
import { plural, quote } from "../../support/wording";
import { placeByPosition } from "./align";
import { spreadByCharacter, spreadCompactRows, unwrappedLines } from "./drawn-lines";
import { BLANK, FREE, isHole, type Marks, tokensOf } from "./entries";
import { withoutFrame } from "./frames";
import { isLabelRun, withoutEmptyColumns, withoutSideLabels } from "./labels";
import { isRowOfLetters, linesAround } from "./left-out";
import { type Row, readRows, withoutTitles } from "./rows";

const ADVICE = "Use . for a free square, # for a hole, or a move number.";

/** Whether the text gives the same rectangle with no unquoting or placing. Version 0.1.0 read just those drawings. */
export function isPlainRectangle(text: string, lines: string[]): boolean {
  const [asSaved, asDrawn] = [unwrappedLines(text), lines].map((each) => {
    const rows = rowsOrRefusal(spreadCompactRows(each, {}), {});
    return rows instanceof KtError ? [] : entriesOf(rows);
  });
  return isEven(asSaved) && asSaved.join(";") === asDrawn.join(";");
}

function isEven(grid: number[][]): boolean {
  return grid.length > 0 && grid.every((row) => row.length === grid[0].length);
}

export function readRectangle(lines: string[], marks: Marks): { entries: number[][]; warnings: string[] } {
  const plain = rowsOrRefusal(spreadCompactRows(lines, marks), marks);
  const rows = plain instanceof KtError ? [] : plain;
  const entries = entriesOf(rows);
  // Even rows with no blank in them leave nothing to place.
  const spread = isEven(entries) && !lines.some((line) => line.includes(" ")) ? null : spreadByCharacter(lines, marks);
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
