// Numbers along the edges of a grid. Neighbouring squares never hold consecutive moves, so a run like 1 2 3 is a label.
import { BLANK } from "./cells";

/** Counts up from 0 or 1, or down to it. */
export function isLabelRun(cells: readonly number[]): boolean {
  const run = cells.filter((cell) => cell !== BLANK);
  const step = run[1] - run[0];
  const lowest = Math.min(run[0], run[run.length - 1]);
  return (
    run.length >= 3 &&
    Math.abs(step) === 1 &&
    (lowest === 0 || lowest === 1) &&
    run.every((cell, at) => cell === run[0] + step * at)
  );
}

/** The rows without a first or last column of labels; the same array if there is none. */
export function withoutSideLabels(rows: number[][]): number[][] {
  const firsts = rows.map((row) => row.findIndex((cell) => cell !== BLANK));
  const labels = rows.map((row, at) => row[firsts[at]]);
  if (!isLabelRun(labels) || rows.every((row) => row.length < 2)) return rows;
  const inner = rows.map((row, at) => row.slice(firsts[at] + 1));
  const lasts = inner.map((row) => row.findLastIndex((cell) => cell !== BLANK));
  return inner.every((row, at) => row[lasts[at]] === labels[at])
    ? inner.map((row, at) => row.slice(0, lasts[at]))
    : inner;
}

/** Drops the empty columns that delimiters leave at either side, and between cells if they are doubled throughout. */
export function withoutEmptyColumns(rows: number[][]): number[][] {
  if (!rows.some((row) => row.includes(BLANK))) return rows;
  const filled = new Set<number>();
  for (const row of rows) for (const [col, cell] of row.entries()) if (cell !== BLANK) filled.add(col);
  const columns = [...filled].sort((a, b) => a - b);
  const isDoubled = columns.length > 2 && columns.every((col, at) => at === 0 || col > columns[at - 1] + 1);
  return rows.map((row) =>
    isDoubled ? row.filter((_, col) => filled.has(col)) : row.slice(columns[0], columns[columns.length - 1] + 1),
  );
}
