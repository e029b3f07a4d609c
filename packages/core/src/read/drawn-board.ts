import { KtError, plural, quote } from "../errors";
import { BLANK, FREE, HOLE } from "./cells";
import { normalise } from "./decode";
import { isLabelRun, withoutEmptyColumns, withoutSideLabels } from "./labels";
import { checkNesting, type Row, readRows, unwrapLists, withoutTitles } from "./rows";

/** A board as people draw it: the grids that `verify` reads, and also rows with no separators, like `..#..`. */
export function readDrawnBoard(drawing: string): (number | null)[][] {
  const text = normalise(drawing);
  const lines = spreadCompactRows((checkNesting(text) > 1 ? unwrapLists(text) : text).split("\n"));
  const all = withoutTitles(readRows(lines), "invalid-board");
  const rows = all.filter((row, at) => !(isLabelRun(row.cells) && (at === 0 || at === all.length - 1)));
  if (rows.length === 0) {
    throw new KtError("invalid-board", "The board has no rows. Draw it with . for a free square and # for a hole.");
  }
  checkNothingSkipped(lines, rows);
  const grid = withoutEmptyColumns(withoutSideLabels(rows.map((row) => row.cells)));
  return grid.map((cells, at) => {
    const { line } = rows[at];
    if (cells.length !== grid[0].length) {
      const found = plural(cells.length, "square");
      throw new KtError(
        "invalid-board",
        `The board is ragged: line ${line} has ${found}, but line ${rows[0].line} has ${grid[0].length}.`,
      );
    }
    if (cells.includes(BLANK)) {
      throw new KtError("invalid-board", `Line ${line} has an empty field. Write . for a free square or # for a hole.`);
    }
    return cells.map((cell) => (cell === HOLE ? null : cell === FREE ? 0 : cell));
  });
}

/** If no row has a separator, each mark is a square, and so is each run of digits that does not start with 0. */
function spreadCompactRows(lines: string[]): string[] {
  const isDrawn = (line: string): boolean => /[.#\d-]/.test(line) && !/\p{L}{2}/u.test(line);
  const drawn = lines.filter(isDrawn);
  if (!drawn.every((line) => /^[^\s,;|]+$/.test(line.trim()) && !/[[({]/.test(line))) return lines;
  return lines.map((line) => (isDrawn(line) ? (line.match(/[1-9]\d*|[^\s"]/g) ?? []).join(" ") : line));
}

/** A garbled row would pass for a title, and quietly change the board. */
function checkNothingSkipped(lines: readonly string[], rows: readonly Row[]): void {
  const read = new Set(rows.map((row) => row.line));
  for (const [index, text] of lines.entries()) {
    const isInside = index >= rows[0].line && index < rows[rows.length - 1].line;
    const looksLikeRow = isInside
      ? /[\p{L}\d.#]/u.test(text)
      : (text.match(/(^|[\s,;])[.#](?=$|[\s,;])/g) ?? []).length >= 2;
    if (read.has(index + 1) || !looksLikeRow) continue;
    const advice = "Use . for a free square, # for a hole, or a move number.";
    throw new KtError(
      "invalid-board",
      `Line ${index + 1}, ${quote(text.trim())}, is not a row of the board. ${advice}`,
    );
  }
}
