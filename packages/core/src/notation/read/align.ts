import { checkArea, MAX_VERIFY_SQUARES } from "../../query/limits";
import { plural } from "../../support/wording";
import { BLANK, tokenSpans } from "./entries";
import { withoutEmptyColumns, withoutSideLabels } from "./labels";
import { unreadable } from "./reading";
import type { Row } from "./rows";

/** Beyond this many rows of equal length, looking for blanks by position is not worth a second pass. */
const MAX_ROWS_TO_DOUBT = 100;

/** The rows of one grid as a rectangle, without side labels, and with blanks where a row has gaps. */
export function alignRows(rows: readonly Row[]): { entries: number[][]; hadLabels: boolean } {
  const isEven = rows.every((row) => row.entries.length === rows[0].entries.length);
  const labelled = rows.map((row) => row.entries);
  const unlabelled = withoutSideLabels(labelled, (side) => mayHaveLabels(rows, side));
  const hadLabels = unlabelled !== labelled;
  const placed = isEven && rows.length > MAX_ROWS_TO_DOUBT ? null : placeByPosition(rows, unlabelled, hadLabels);
  const entries = withoutEmptyColumns(unlabelled);
  const odd = entries.findIndex((row) => row.length !== entries[0].length);
  if (placed && (odd >= 0 || placed.some((row) => row.includes(BLANK)))) return { entries: placed, hadLabels };
  if (odd < 0) return { entries, hadLabels };
  const found = plural(entries[odd].length, "square");
  throw unreadable(
    `The grid is ragged: line ${rows[odd].line} has ${found}, but line ${rows[0].line} has ${entries[0].length}.`,
  );
}

/** In rows with gaps, labels stand one above the other. */
export function mayHaveLabels(rows: readonly Row[], side: "left" | "right"): boolean {
  if (rows.some(({ text, worded }) => text === undefined || worded || /[,;|\t]/.test(text))) return true;
  const spans = rows.map(({ text }) => tokenSpans(text as string).at(side === "left" ? 0 : -1) as number[]);
  const isColumn = [0, 1].some((edge) => spans.every((span) => span[edge] === spans[0][edge]));
  return isColumn || rows.every(({ text }) => !/\S {3}/.test(text as string));
}

/** If all entries end, or all begin, on evenly spaced columns of the text, those columns are the board's. */
export function placeByPosition(
  rows: readonly Row[],
  entries: readonly number[][],
  hadLabels: boolean,
): number[][] | null {
  if (
    rows.some(
      (row, at) => row.text === undefined || row.worded || /[,;\t]/.test(row.text) || entries[at].includes(BLANK),
    )
  )
    return null;
  const skip = hadLabels ? 1 : 0;
  const spans = rows.map((row, at) => tokenSpans(row.text ?? "").slice(skip, skip + entries[at].length));
  if (spans.some((row, at) => row.length !== entries[at].length)) return null;
  const widest = spans.flat().reduce((most, [start, end]) => Math.max(most, end - start), 0);
  for (const side of [1, 0]) {
    const stops = [...new Set(spans.flat().map((span) => span[side]))].sort((a, b) => a - b);
    const pitch = stops.reduce(
      (least, stop, at) => (at === 0 ? least : Math.min(least, stop - stops[at - 1])),
      Infinity,
    );
    if (stops.length < 2 || pitch <= widest || stops.some((stop) => (stop - stops[0]) % pitch !== 0)) continue;
    const cols = (stops[stops.length - 1] - stops[0]) / pitch + 1;
    checkArea({ rows: rows.length, cols }, MAX_VERIFY_SQUARES, "checking a tour");
    return spans.map((row, at) => {
      const placed = new Array<number>(cols).fill(BLANK);
      for (const [index, span] of row.entries()) placed[(span[side] - stops[0]) / pitch] = entries[at][index];
      return placed;
    });
  }
  return null;
}
