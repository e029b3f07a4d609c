// Numbers along the edges of a grid. Neighbouring squares never hold consecutive moves, so a run like 1 2 3 is a label.
import { BLANK } from "./entries";

/** Counts up from 0 or 1, or down to it. */
export function isLabelRun(entries: readonly number[]): boolean {
  const run = entries.filter((entry) => entry !== BLANK);
  const step = run[1] - run[0];
  const lowest = Math.min(run[0], run[run.length - 1]);
  return (
    run.length >= 3 &&
    Math.abs(step) === 1 &&
    (lowest === 0 || lowest === 1) &&
    run.every((entry, at) => entry === run[0] + step * at) &&
    isEvenlySpaced(entries.flatMap((entry, at) => (entry === BLANK ? [] : [at])))
  );
}

function isEvenlySpaced(places: number[]): boolean {
  return places.every((place, at) => place === places[0] + at * (places[1] - places[0]));
}

/**
 * The rows without a first or last column of labels; the same array if there is none. Where holes are blanks, the
 * first numbers of the rows need not be a column, so `mayBe` can rule a side out.
 */
export function withoutSideLabels(
  rows: number[][],
  mayBe: (side: "left" | "right") => boolean = (): boolean => true,
): number[][] {
  if (rows.every((row) => row.length < 2)) return rows;
  const firsts = rows.map((row) => row.findIndex((entry) => entry !== BLANK));
  const lasts = rows.map((row) => row.findLastIndex((entry) => entry !== BLANK));
  const areLabels = (edges: number[]): boolean => isLabelRun(rows.map((row, at) => row[edges[at]]));
  const isOneField = (edges: number[]): boolean => edges.every((edge) => edge === edges[0]);
  const onLeft = areLabels(firsts) && isOneField(firsts) && mayBe("left");
  const onRight = areLabels(lasts) && (isOneField(lasts) || !rows.some((row) => row.includes(BLANK))) && mayBe("right");
  return onLeft || onRight
    ? rows.map((row, at) => row.slice(onLeft ? firsts[at] + 1 : 0, onRight ? lasts[at] : undefined))
    : rows;
}

/** Drops the empty columns that delimiters leave at either side, and between entries if they are doubled throughout. */
export function withoutEmptyColumns(rows: number[][]): number[][] {
  if (!rows.some((row) => row.includes(BLANK))) return rows;
  const filled = new Set<number>();
  for (const row of rows) for (const [col, entry] of row.entries()) if (entry !== BLANK) filled.add(col);
  const columns = [...filled].sort((a, b) => a - b);
  const isDoubled = columns.length > 2 && columns.every((col, at) => at === 0 || col > columns[at - 1] + 1);
  return rows.map((row) =>
    isDoubled ? row.filter((_, col) => filled.has(col)) : row.slice(columns[0], columns[columns.length - 1] + 1),
  );
}
