// Finds where one grid ends and the next begins, and drops the lines of numbers that belong to neither.
import { mayHaveLabels } from "./align";
import { FREE, filledWidth } from "./entries";
import { isLabelRun, withoutSideLabels } from "./labels";
import { keepRows, movesIn, type Row, repeatsIn, usualWidth } from "./rows";
import { splitSideBySide } from "./side-by-side";
import { splitBefore, splitTours, splitWhereWhole } from "./split-tours";

/** A board with at most its start on it. */
export function isEmptyBoard(rows: readonly Row[]): boolean {
  if (rows.some(({ entries }) => entries.filter((entry) => entry > 1).length > 2 && !isLabelRun(entries))) return false;
  const squares = withoutSideLabels(
    rows
      .map(({ entries }) => entries)
      .filter((entries, at) => !(isLabelRun(entries) && (at === 0 || at === rows.length - 1))),
  );
  const numbers = squares.flat().filter((entry) => entry > 0);
  const withFreeSquares = squares.filter((entries) => entries.includes(0) || entries.includes(FREE));
  return withFreeSquares.length >= 3 && numbers.length <= 1 && numbers.every((number) => number === 1);
}

/** Each piece has the rows of one grid. */
export function cutGrids(rows: readonly Row[]): Row[][] {
  // Some paragraphs show by themselves what they are. An empty board repeats no number, so it would not stand out later.
  const paragraphs = paragraphsOf(rows)
    .map(withLabelsNoted)
    .map((own) => ({ own, grids: isEmptyBoard(own) ? [own] : splitSideBySide(own) }));
  const runs = splitBefore(paragraphs, ({ grids }, at) => grids !== null || Boolean(paragraphs[at - 1]?.grids));
  const byParagraphs = (rest: Row[]): Row[][] =>
    splitTours(paragraphsOf(rest), movesIn, false).flatMap((chunk) => wholeGridsThen(chunk, byRepeats));
  const pieces = runs.flatMap(
    (run) =>
      run[0].grids ??
      wholeGridsThen(
        run.flatMap(({ own }) => own),
        byParagraphs,
      ),
  );
  const isCaption = (piece: Row[]): boolean =>
    piece.every((row) => isLabelRun(row.entries) || (piece.length <= 2 && filledWidth(row.entries) <= 2));
  return (pieces.every(isCaption) ? pieces : pieces.filter((piece) => !isCaption(piece))).filter(
    ({ length }) => length > 0,
  );
}

function paragraphsOf(rows: readonly Row[]): Row[][] {
  return splitBefore(rows, (row) => row.afterBreak);
}

/** Numbers that label the rows would count as moves that come twice. */
function withLabelsNoted(rows: Row[]): Row[] {
  const body = rows.filter(({ entries }) => !isLabelRun(entries));
  if (body.length < 3) return rows;
  const labelled = body.map(({ entries }) => entries);
  const bare = withoutSideLabels(labelled, (side) => mayHaveLabels(body, side));
  if (bare === labelled || repeatsIn(rows) === 0) return rows;
  const squares = new Map(body.map((row, at) => [row, bare[at]]));
  return rows.map((row) => ({ ...row, squares: squares.get(row) ?? [] }));
}

/** Takes off the grids that are plainly whole, and leaves the rest to a looser rule. */
function wholeGridsThen(rows: readonly Row[], cutRest: (rest: Row[]) => Row[][]): Row[][] {
  const pieces = splitWhereWhole(rows, movesIn, (row) => row.afterBreak);
  const rest = pieces.pop() as Row[];
  return [...pieces.map(withoutCaptions), ...(repeatsIn(rest) > 2 ? cutRest(rest) : [withoutCaptions(rest)])];
}

function byRepeats(rows: readonly Row[]): Row[][] {
  const kept = withoutCaptions(rows);
  const beside = splitSideBySide(rows) ?? (kept.length < rows.length ? splitSideBySide(kept) : null);
  return beside ?? splitTours(splitBefore(kept, beginsParagraph(kept)), movesIn);
}

/** Drops column labels, and a size, count or serial number. */
function withoutCaptions(rows: readonly Row[]): Row[] {
  const width = usualWidth(rows);
  const isSuspect = (row: Row): boolean => isLabelRun(row.entries) || (filledWidth(row.entries) <= 2 && width > 2);
  if (!rows.some(isSuspect)) return [...rows];
  const others = rows.filter((row) => !isSuspect(row));
  const moves = new Set(others.flatMap(movesIn));
  const hasGaps = others.some((row) => filledWidth(row.entries) !== width);
  const isDoubleSpaced = others.length > 1 && others.every((row) => row.afterBreak);
  // A row that holes have left short is told by its numbers, which the rest of the grid lacks, or by its indentation.
  const highestPossible = moves.size + 2 * (rows.length - others.length);
  return keepRows(rows, (row, at) => {
    if (!isSuspect(row)) return true;
    if (isLabelRun(row.entries))
      return (
        row.squares === undefined && movesIn(row).filter((move) => moves.has(move)).length <= movesIn(row).length / 2
      );
    if (row.squares) return true;
    if (row.afterBreak && (rows[at + 1]?.afterBreak ?? true) && !isDoubleSpaced) return false;
    if (hasGaps && /^(\s{2}|\s*[|,;])/.test(row.text ?? "")) return true;
    return !row.entries.every((entry) => entry === 0 || moves.has(entry) || entry > highestPossible);
  });
}

/** After a break, or where one whole grid runs straight into the next. */
function beginsParagraph(rows: readonly Row[]): (row: Row) => boolean {
  const seenIn = new Int32Array(rows.reduce((entries, row) => entries + row.entries.length, 1));
  let paragraph = 0;
  let distinct = 0;
  let highest = 0;
  return (row) => {
    const moves = movesIn(row);
    const begins =
      row.afterBreak ||
      (distinct === highest && moves.filter((move) => seenIn[move] === paragraph).length > moves.length / 2);
    if (begins) [paragraph, distinct, highest] = [paragraph + 1, 0, 0];
    for (const move of moves) {
      if (seenIn[move] !== paragraph) distinct++;
      seenIn[move] = paragraph;
      highest = Math.max(highest, move);
    }
    return begins;
  };
}
