// A board as people draw it: the grids that `verify` reads, and also rows with no separators, like `..#..`. No tour can
// bear a reading out here, so whatever had to be assumed about the marks is reported.
import { KNIGHT_MOVES } from "../../model/moves";
import { KtError } from "../../support/errors";
import { quote } from "../../support/wording";
import { isPicture, normalise } from "./decode";
import { drawnLines, foldString, marksIn } from "./drawn-lines";
import { isPlainRectangle, readRectangle } from "./drawn-rectangle";
import { BLANK, checkHoleMarks, FREE, isHole, numberIn } from "./entries";
import { checkNesting, checkRowCount } from "./rows";

export interface DrawnBoard {
  grid: (number | null)[][];
  /** What was assumed about a drawing that could be meant otherwise, each as a sentence. */
  warnings: string[];
}

/** Marks that mean a hole to kt, and a square to some people. */
const SOLID = /[#x*■█]/i;
/** Fewer holes than this may be a knight's move apart by chance, and fewer squares make no board with a tour. */
const FEW_SQUARES = 8;

export function readDrawnBoard(drawing: string, holeMarks?: string): DrawnBoard {
  checkHoleMarks(holeMarks);
  const text = normalise(drawing);
  if (isPicture(text)) throw new KtError("invalid-board", "This is a picture; only a board drawn as text can be read.");
  checkRowCount(text);
  checkNesting(text);
  const folded = foldString(text, holeMarks);
  const lines = drawnLines(folded ?? text, holeMarks);
  const board = holeMarks === undefined ? readGuessingHoles(text, lines) : readMarked(lines, holeMarks);
  if (folded !== null) return warning(board, "The string was taken for a square, row by row.");
  const isOneRow = board.grid.length === 1 && board.grid[0].length > FEW_SQUARES;
  return isOneRow ? warning(board, "If it has more rows than one, each needs a line of its own.") : board;
}

/** Dots are free squares, unless they stand beside noughts, or only the other mark makes a board in one piece. */
function readGuessingHoles(text: string, lines: string[]): DrawnBoard {
  const used = marksIn(lines);
  const dot = used.length === 2 ? used.find((mark) => /[._]/.test(mark)) : undefined;
  const other = used.find((mark) => mark !== dot) ?? "";
  const dotsAsHoles = (): DrawnBoard =>
    warning(
      readMarked(lines, dot as string),
      `${quote(dot)} was taken for a hole, and ${quote(other)} for a free square.`,
    );
  // What the first release accepted keeps its meaning.
  if (dot && other === "0" && !isPlainRectangle(text, lines)) return dotsAsHoles();
  const board = readAsUsual(text, lines, used);
  const isInsideOut =
    dot &&
    SOLID.test(other) &&
    isOnePiece(board.grid, (square) => square !== 0) &&
    !isOnePiece(board.grid, (square) => square !== null);
  if (!isInsideOut) return board;
  if (!isPlainRectangle(text, lines)) return dotsAsHoles();
  return warning(board, `It falls into pieces, as it would not if ${quote(dot)} marked the holes.`);
}

function readAsUsual(text: string, lines: string[], used: string[]): DrawnBoard {
  const board = readMarked(lines);
  // Where the only mark would make every square a hole, it shows the squares, and the blanks are the holes.
  if (used.length === 1 && SOLID.test(used[0]) && !/[02-9]|-1/.test(text) && board.hasBlanks) {
    const { grid, warnings } = readMarked(lines, "");
    return { grid, warnings: [...warnings, `${quote(used[0])} was taken for a free square.`] };
  }
  return { grid: board.grid, warnings: [...board.warnings, ...doubtsAbout(used)] };
}

function readMarked(lines: string[], holeMarks?: string): DrawnBoard & { hasBlanks: boolean } {
  const { entries, warnings } = readRectangle(lines, { holeMarks });
  const hasBlanks = entries.some((row) => row.includes(BLANK));
  if (hasBlanks && !holeMarks?.includes(" ")) warnings.push("Blanks were taken for holes.");
  const numbers = entries.map((row) =>
    row.map((entry) => (isHole(entry) ? null : entry === FREE ? 0 : numberIn(entry))),
  );
  // In a mask of noughts and ones, a 1 is no move.
  const isMask = holeMarks?.includes("0") && numbers.flat().filter((number) => number === 1).length > 1;
  const grid = isMask ? numbers.map((row) => row.map((number) => (number === 1 ? 0 : number))) : numbers;
  return { grid, warnings, hasBlanks };
}

function warning({ grid, warnings }: DrawnBoard, sentence: string): DrawnBoard {
  return { grid, warnings: [sentence, ...warnings] };
}

/** Whether a knight can get to all of the chosen squares, of which there are more than a few. */
function isOnePiece(grid: DrawnBoard["grid"], isChosen: (square: number | null) => boolean): boolean {
  const isLeft = grid.map((row) => row.map(isChosen));
  const top = isLeft.findIndex((row) => row.includes(true));
  if (top < 0) return false;
  const reached = [[top, isLeft[top].indexOf(true)]];
  isLeft[top][reached[0][1]] = false;
  for (const [row, col] of reached) {
    for (const [down, across] of KNIGHT_MOVES) {
      if (!isLeft[row + down]?.[col + across]) continue;
      isLeft[row + down][col + across] = false;
      reached.push([row + down, col + across]);
    }
  }
  return reached.length >= FEW_SQUARES && !isLeft.some((row) => row.includes(true));
}

function doubtsAbout(used: string[]): string[] {
  const free = used.filter((mark) => /[.0_?·]/.test(mark)).map(quote);
  const crosses = used.filter((mark) => /[x*]/i.test(mark)).map(quote);
  return [
    ...(free.length > 1
      ? [`${free.join(" and ")} were ${free.length === 2 ? "both" : "all"} taken for free squares.`]
      : []),
    ...crosses.map((mark) => `${mark} was taken for a hole.`),
  ];
}
