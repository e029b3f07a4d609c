// Readings that take the numbers as they come, whatever lies between them and wherever the lines break.
import type { Pair } from "../../model/pair";
import { KtError } from "../../support/errors";
import { quote } from "../../support/wording";
import { BLANK, FREE } from "./entries";
import { readFlat } from "./flat";
import { areWhole } from "./likeness";
import { fromSizeAndPairs, keyOf } from "./lists";
import { beginsAt, doubt, type ParsedTour, type ReadHints } from "./reading";
import { readRows, withoutTitles } from "./rows";
import { splitBefore, splitTours } from "./split-tours";

/** A list is tried in every shape only up to this length. */
const MAX_SHAPED = 10_000;

/** `3/4 2/2`, `(3 . 4) (2 . 2)`, `r3c4 r2c2`, `1. 3-4 2. 2-2` or `34 22`. */
export function readLoosePairs(lines: readonly string[], hints: ReadHints): ParsedTour[] {
  const paragraphs: string[][] = [[]];
  for (const [at, line] of lines.entries()) {
    const text = line.replace(/^[\p{L}\s]{2,40}(\d+(?=:\s))?:/u, "");
    const numbers = text.match(/\d+/g) ?? [];
    const isTitle = /\p{L}{2}/u.test(text.replace(/\b(row|col|column|to|then)\b/gi, ""));
    const last = paragraphs[paragraphs.length - 1];
    if (isTitle && numbers.length > 1 && last.length > 0 && /^\W*\d/.test(lines[at + 1] ?? ""))
      doubt(hints, `Line ${at + 1}, ${quote(line.trim())}, has words among its pairs.`);
    if (isTitle || numbers.length === 0) paragraphs.push([]);
    else {
      beginsAt(hints, at + 1);
      for (const number of numbers) last.push(number);
    }
  }
  const lists = paragraphs.filter(({ length }) => length > 0).map(pairsOf);
  if (lists.length === 0 || lists.includes(null)) return [];
  return splitTours(lists as Pair[][], (pair) => [keyOf(pair)]).map((pairs) => fromSizeAndPairs(pairs, hints));
}

function pairsOf(written: string[]): Pair[] | null {
  if (
    written.length > 4 &&
    written.every((number) => number.length === 2) &&
    new Set(written).size > written.length / 2
  )
    return written.map(([row, col]) => [Number(row), Number(col)]);
  const numbers = written.map(Number);
  const isNumbered =
    numbers.length > 6 && numbers.every((number, at) => at % 3 !== 0 || number === numbers[0] + at / 3);
  const bare = isNumbered ? numbers.filter((_, at) => at % 3 !== 0) : numbers;
  return bare.length % 2 === 0
    ? Array.from({ length: bare.length / 2 }, (_, at) => [bare[2 * at], bare[2 * at + 1]])
    : null;
}

/** A flat list that runs over several lines. */
export function readWrapped(lines: readonly string[], hints: ReadHints): ParsedTour[] {
  const { rows, misprint } = withoutTitles(readRows(lines, hints));
  if (rows.length < 2) return [];
  if (misprint) doubt(hints, misprint);
  beginsAt(hints, rows[0].line);
  const paragraphs = splitBefore(rows, (row) => row.afterBreak).map((own) =>
    own.flatMap(({ entries }) => entries.filter((entry) => entry !== BLANK)),
  );
  const lists = splitTours(paragraphs, (entry) => (entry < 0 ? [] : [entry]));
  // A full stop at the end is no square.
  const last = lists[lists.length - 1];
  if (last.at(-1) === FREE && last.length !== (hints.size && hints.size.rows * hints.size.cols)) last.pop();
  if (hints.size) return lists.map((entries) => readFlat(entries, hints));
  const [entries] = lists;
  const isTourOn = (rows: number): boolean => {
    const size = { rows, cols: entries.length / rows };
    const notations = entries.some((entry) => entry < 0) ? (["grid"] as const) : (["grid", "indices"] as const);
    return notations.some((notation) => areWhole([readFlat(entries, { size, notation })], {}));
  };
  for (let height = 3; lists.length === 1 && entries.length <= MAX_SHAPED && height <= entries.length / 3; height++) {
    if (entries.length % height !== 0 || !isTourOn(height)) continue;
    const message = `From line ${rows[0].line} on, this seems to be one flat list that is wrapped over lines, so the board's size is needed.`;
    throw new KtError("ambiguous-tour", message, "size");
  }
  return [];
}
