import { BLANK, tokenSpans } from "./entries";
import { movesIn, type Row, repeatsIn } from "./rows";
import { splitWhereWhole } from "./split-tours";

/** Each grid takes a pass over all the rows, so this keeps the time linear. */
const MAX_GRIDS = 100;

/** A strip of text from the top of a grid to its bottom. */
interface Column {
  from: number;
  to: number;
  entries: number[];
}

/** The rows of each grid, if several stand side by side. */
export function splitSideBySide(rows: readonly Row[]): Row[][] | null {
  // Two grids repeat many numbers. A slip repeats a few, and is not worth this search.
  if (rows.length < 3 || repeatsIn(rows) < 5) return null;
  const grids = byPosition(rows);
  const found = grids.length > 1 ? grids : byCount(rows);
  return found.length > 1 ? found : null;
}

function byCount(rows: readonly Row[]): Row[][] {
  if (rows.some(({ entries }) => entries.length !== rows[0].entries.length)) return [];
  const columns = rows[0].entries.map((_, at) => ({
    from: at,
    to: at + 1,
    entries: rows.map((row) => row.entries[at]),
  }));
  return rangesOf(columns).map(([from, to]) =>
    rows.map((row) => ({ ...row, squares: undefined, text: undefined, entries: row.entries.slice(from, to) })),
  );
}

function byPosition(rows: readonly Row[]): Row[][] {
  const spans = rows.map(({ text }) => tokenSpans(text ?? ""));
  if (rows.some(({ entries }, at) => entries.length !== spans[at].length || entries.includes(BLANK))) return [];
  const tokens = rows.flatMap(({ entries }, row) =>
    spans[row].map(([from, to], at) => ({ from, to, entry: entries[at] })),
  );
  const columns: Column[] = [];
  for (const { from, to, entry } of tokens.sort((one, other) => one.from - other.from)) {
    if (from > (columns.at(-1)?.to ?? -1)) columns.push({ from, to, entries: [] });
    const column = columns[columns.length - 1];
    column.to = Math.max(column.to, to);
    column.entries.push(entry);
  }
  return rangesOf(columns).map(([from, to]) =>
    rows
      .map((row, at) => ({
        ...row,
        squares: undefined,
        text: row.text?.slice(from, to),
        entries: row.entries.filter((_, index) => spans[at][index][0] >= from && spans[at][index][0] < to),
      }))
      .filter(({ entries }) => entries.length > 0),
  );
}

/** Columns with no number go with the nearer grid. */
function rangesOf(columns: Column[]): [from: number, to: number][] {
  const gaps = columns.map((column, at) => (at === 0 ? 0 : column.to - columns[at - 1].to));
  const usual = [...gaps].sort((a, b) => a - b)[gaps.length >> 1];
  const afterWideGap = new Set(columns.filter((_, at) => gaps[at] > usual + 1));
  const pieces = splitWhereWhole(columns, movesIn, (column) => afterWideGap.has(column));
  return pieces.length > MAX_GRIDS ? [] : pieces.map((piece) => [piece[0].from, piece[piece.length - 1].to]);
}
