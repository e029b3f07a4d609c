import { alignRows } from "./align";
import { type Assumption, alsoAssuming, assumes } from "./assumptions";
import { cutGrids, isEmptyBoard } from "./cut-grids";
import { withoutFrame } from "./frames";
import { doubtLinesLeftOut } from "./left-out";
import { fromEntries } from "./numbered-grid";
import { doubt, type ParsedTour, type ReadHints } from "./reading";
import { movesIn, type Row, repeatsIn } from "./rows";

export function readGrids(rows: readonly Row[], lines: readonly string[], hints: ReadHints): ParsedTour[] {
  const pieces = cutGrids(rows);
  const hasTour = !pieces.every(isEmptyBoard);
  const tours: ParsedTour[] = [];
  let hasPassedOver = false;
  for (const piece of pieces) {
    if (hasTour && isEmptyBoard(piece)) {
      hasPassedOver = true;
      continue;
    }
    const tour = readGrid(piece, lines, hints);
    if (pieces.length > 1 && piece.every((row) => row.afterBreak) && tour.grid.some((row) => row.includes(null)))
      doubt(
        hints,
        `From line ${piece[0].line} on, every row stands alone, so it is not clear where one grid with holes ends and the next begins.`,
      );
    if (tours.length > 0 && isPuzzleOf(tours[tours.length - 1], tour)) {
      tours.pop();
      hasPassedOver = true;
    }
    tours.push(hasPassedOver ? alsoAssuming(tour, { code: "empty-board" }) : tour);
    hasPassedOver = false;
  }
  if (hasPassedOver) tours.push(alsoAssuming(tours.pop() as ParsedTour, { code: "empty-board" }));
  const mayShareDots = !hints.areDotsHoles && tours.length > 1 && tours.some((tour) => assumes(tour, "dots-as-holes"));
  return mayShareDots ? readGrids(rows, lines, { ...hints, areDotsHoles: true }) : tours;
}

function readGrid(rows: readonly Row[], lines: readonly string[], hints: ReadHints): ParsedTour {
  const { board } = hints;
  const isAllBoard = board?.rows === rows.length && board.cols === rows[0].entries.length;
  const inner = isAllBoard ? rows : withoutFrame(rows);
  const { entries, hadLabels } = alignRows(inner);
  const assumptions: Assumption[] = [];
  if (inner !== rows) assumptions.push({ code: "frame" });
  if (hadLabels) assumptions.push({ code: "edge-labels" });
  const tour = fromEntries(entries, hints, assumptions);
  doubtLinesLeftOut(lines, rows, tour, hints);
  if (tour.path.length >= 8 && tour.path.length <= 0.6 * tour.size.rows * tour.size.cols && repeatsIn(inner) > 0) {
    const times = new Map<number, number>();
    for (const move of entries.flatMap((own) => movesIn({ entries: own }))) times.set(move, (times.get(move) ?? 0) + 1);
    if ([...times.values()].filter((count) => count > 1).length > 0.75 * times.size)
      doubt(
        hints,
        `From line ${rows[0].line} on, nearly every number comes twice. If these are several grids, put an empty line between them.`,
      );
  }
  return tour;
}

/** Whether a grid is the next one with numbers taken out. An unfinished tour is not, as its numbers have no gaps. */
function isPuzzleOf(puzzle: ParsedTour, { grid, size }: ParsedTour): boolean {
  return (
    puzzle.size.rows === size.rows &&
    puzzle.size.cols === size.cols &&
    puzzle.path.some(([row, col], at) => puzzle.grid[row][col] !== at + 1) &&
    puzzle.grid.flat().filter((number) => number === 0).length > 2 &&
    puzzle.grid.every((numbers, row) => numbers.every((number, col) => !number || number === grid[row][col]))
  );
}
