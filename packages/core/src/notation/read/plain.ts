// The reading that a text's layout suggests: chess moves, or else rows of numbers, whose shape tells what they are.
import type { Pair } from "../../model/pair";
import { quote } from "../../support/wording";
import { alsoAssuming } from "./assumptions";
import { looksLikeMoves, readMoves } from "./chess";
import { BLANK, isHole, isWord, numberIn } from "./entries";
import { readFlat } from "./flat";
import { readGrids } from "./grids";
import { withoutSideLabels } from "./labels";
import { fromSizeAndPairs, keyOf } from "./lists";
import { beginsAt, doubt, type ParsedTour, type ReadHints, unreadable } from "./reading";
import { checkNesting, keepRows, notAnEntry, type Row, readRows, unwrapLists, usualWidth, withoutTitles } from "./rows";
import { splitBefore, splitTours } from "./split-tours";

/** Three or more lines such as `--0-00--`. */
const COMPACT_BOARD = /(?:^[ \t]*[-01.#x_]{3,99}[ \t]*\n){3,99}/gm;

export function readPlainly(text: string, hints: ReadHints): ParsedTour[] {
  const isBoard = (block: string): boolean => /[0.].*\n.*[0.]/.test(block) && block.split("1").length <= 2;
  const rest = text.replace(COMPACT_BOARD, (block) => (isBoard(block) ? block.replace(/[^\n]/g, "") : block));
  if (rest.length === text.length || !/\d/.test(rest)) return readByLayout(text, hints);
  return readByLayout(rest, hints).map((tour) => alsoAssuming(tour, { code: "empty-board" }));
}

function readByLayout(text: string, hints: ReadHints): ParsedTour[] {
  const { notation, size } = hints;
  if (notation === "moves" || (notation === undefined && looksLikeMoves(text)))
    return readMoves(text.split("\n"), hints);

  const unwrapped = checkNesting(text) > 1 ? unwrapLists(text) : text;
  const lines = unwrapped
    .replace(/\brow[ =:]{1,3}(-?\d+)[ ,]{1,3}col(?:umn)?[ =:]{1,3}(-?\d+)/gi, "($1,$2)")
    .split("\n");
  const { rows, misprint } = withoutTitles(readRows(lines, hints));
  if (misprint) doubt(hints, misprint);
  if (/[^\p{ASCII}]|[@$%~^]/u.test(text)) doubtUnknownMarks(lines, hints);
  if (rows.length === 0) return [];
  beginsAt(hints, rows[0].line);
  const filled = rows.map((row) => row.entries.filter((entry) => entry !== BLANK));
  const width = usualWidth(rows);
  const hasMarks = filled.some((entries) => entries.some((entry) => entry < 0));
  if (notation === "indices" || (!hasMarks && notation !== "pairs" && isFlat(filled, width, hints))) {
    return splitTours(width === 1 ? [filled.flat()] : filled, (entry) => [entry]).map((entries) =>
      readFlat(entries, hints),
    );
  }
  const hasHoles = filled.some((entries) => entries.some(isHole));
  const pairs =
    notation === "grid" || hasHoles
      ? null
      : pairRows(
          rows,
          filled.map((entries) => entries.map(numberIn)),
          width,
        );
  if (pairs) {
    doubtBrokenPairs(lines, pairs, hints);
    const paragraphs = splitBefore(pairs, (row) => row.afterBreak);
    return splitTours(paragraphs, (row) => [keyOf(row.entries)]).map((tour) =>
      fromSizeAndPairs(
        tour.map((row) => row.entries as Pair),
        hints,
      ),
    );
  }
  if (notation === "pairs") throw unreadable("The input is not a list of pairs: each needs exactly two numbers.");
  return rows.length === 1 && size && size.rows > 1 && filled[0].length === size.rows * size.cols
    ? [readFlat(filled[0], hints)]
    : readGrids(rows, lines, hints);
}

/** A single line or column, or lines as long as the whole board. */
function isFlat(rows: readonly number[][], width: number, { size }: ReadHints): boolean {
  if (width === 1) return rows.some((entries) => entries[0] > 1);
  if (size && width > 2 && width > size.cols && width >= size.rows * size.cols) return true;
  return rows.length === 1 && width > 2;
}

/** The rows as pairs, if that is what they are. A third column in front may number the moves. */
function pairRows(rows: readonly Row[], filled: number[][], width: number): Row[] | null {
  if (width === 2) {
    const pairs = rows.map((row, at) => ({ ...row, entries: filled[at] }));
    const kept = keepRows(pairs, (row) => row.entries.length !== 1);
    return kept.every((row) => row.entries.length === 2) ? kept : null;
  }
  const unnumbered =
    width === 3 && filled.every((entries) => entries.length === 3 && Math.min(...entries) >= 0)
      ? withoutSideLabels(filled)
      : filled;
  return unnumbered === filled || unnumbered[0].length !== 2
    ? null
    : rows.map((row, at) => ({ ...row, entries: unnumbered[at] }));
}

/** A pair with a misprint is no row, so it would go missing from its list. */
function doubtBrokenPairs(lines: readonly string[], pairs: readonly Row[], hints: ReadHints): void {
  const isUsed = new Uint8Array(lines.length + 3);
  for (const { line } of pairs) isUsed[line] = 1;
  for (let line = Math.max(1, pairs[0].line - 1); line <= pairs[pairs.length - 1].line + 1; line++) {
    const text = lines[line - 1] ?? "";
    if (isUsed[line] && !/[([{]/.test(text)) continue;
    const broken = isUsed[line]
      ? /[([{] ?(?![-\d]+\D{1,9}\d+ ?[)\]}])[-\w]{0,3}[, ]{0,2}[-\w]{0,3} ?[)\]}]/.exec(text)?.[0]
      : /^\W{0,3}(\d\w{0,2}\W{1,3}\w{1,3}|\w{1,2}\W{1,3}\d\w{0,2})\W{0,3}$/.exec(text)?.[0];
    const isHalf = !isUsed[line] && isUsed[line - 1] && isUsed[line + 1] && /^\W*\d+\W*$/.test(text);
    if (isHalf) doubt(hints, `Line ${line}: ${quote(text.trim())} is not a pair of numbers.`);
    if (broken && /\d/.test(broken)) doubt(hints, `Line ${line}: ${quote(broken.trim())} is not a pair of numbers.`);
  }
}

/** Rows with several marks of an unknown kind all pass for titles. */
function doubtUnknownMarks(lines: readonly string[], hints: ReadHints): void {
  for (const [at, text] of lines.entries()) {
    const mark = /(?:^|[\s|,;])([^\p{L}\p{ASCII}─-╿→]|[@$%~^])(?=[\s|,;]).*\1/u.exec(text.slice(0, 200))?.[1];
    if (!mark || !/\d/.test(text) || !isWord(mark, hints)) continue;
    doubt(hints, notAnEntry(at + 1, mark));
    return;
  }
}
