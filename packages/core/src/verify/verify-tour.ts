import type { Board, Grid } from "../board";
import { checkChoice, checkFields } from "../options";
import { type Query, resolveQuery } from "../query";
import { fromTourObject } from "../read/json";
import { RETURNS_TO_START } from "../read/lists";
import { readTours } from "../read/parse-tour";
import { isKnightMove } from "../read/places";
import type { Notation, ParsedTour } from "../read/reading";
import type { Size } from "../size";
import { firstProblem, type TourProblem, Words } from "./check-tour";
import { boardProblem, tipProblem } from "./requirements";

/** Every field but `notation` adds a requirement. */
export interface VerifyOptions extends Omit<Query, "order"> {
  notation?: Notation;
}

export interface TourVerdict {
  valid: boolean;
  closed: boolean;
  problems: TourProblem[];
  /** How the input was read. */
  notation: Notation;
  size: Size;
  holes: [number, number][];
  notes: string[];
}

export interface Verdict {
  valid: boolean;
  tours: TourVerdict[];
}

export type TourInput = string | Uint8Array | { grid: Grid; path?: readonly (readonly [number, number])[] };

/** Checks one tour, or every tour in a text. Text that cannot be read throws; a wrong tour is a verdict. */
export function verifyTour(input: TourInput, options: VerifyOptions = {}): Verdict {
  const tours = checkTours(input, options).map(({ verdict }) => verdict);
  return { valid: tours.every((tour) => tour.valid), tours };
}

/** As `verifyTour`, but keeps each tour beside its verdict, for showing the fault on the board. */
export function checkTours(
  input: TourInput,
  options: VerifyOptions = {},
): { tour: ParsedTour; verdict: TourVerdict }[] {
  checkFields(options, "options", ["size", "board", "start", "end", "closed", "notation"]);
  const { notation, ...query } = options;
  checkChoice(query.closed ?? false, "closed", [true, false]);
  const board = query.size === undefined && query.board === undefined ? undefined : resolveQuery(query);
  const isTourObject = typeof input === "object" && input !== null && !(input instanceof Uint8Array);
  const size = board && { rows: board.rows, cols: board.cols };
  const tours = isTourObject ? [fromTourObject(input.grid, input.path)] : readTours(input, { size, notation });
  return tours.map((tour) => {
    if (board && tour.notation !== "grid") punchHoles(tour, board);
    return { tour, verdict: judge(tour, board, query) };
  });
}

/** A list of squares cannot show holes, so it takes them from the required board. */
function punchHoles({ grid }: ParsedTour, board: Board): void {
  for (const hole of board.holes)
    if (grid[Math.floor(hole / board.cols)]) grid[Math.floor(hole / board.cols)][hole % board.cols] = null;
}

function judge(tour: ParsedTour, board: Board | undefined, { start, end, closed: mustClose }: Query): TourVerdict {
  const { notation, size, path, notes } = tour;
  const fault = firstProblem(tour);
  const offBoard = board ? boardProblem(tour, board) : null;
  const [first, last] = [path[0], path[path.length - 1]];
  const closed = fault === null && isKnightMove(last, first);
  const problems = [fault, offBoard];
  if (offBoard?.code !== "wrong-size")
    problems.push(tipProblem(tour, "start", start), fault ? null : tipProblem(tour, "end", end));
  if (fault === null && !closed && (mustClose || notes.includes(RETURNS_TO_START))) {
    const words = new Words(tour);
    const message = `The tour is not closed: its last square, ${words.place(last)}, is not a knight's move from its first, ${words.place(first)}.`;
    problems.push({ code: "not-closed", message, squares: [last, first] });
  }
  const holes: [number, number][] = [];
  for (const [row, numbers] of tour.grid.entries())
    for (const [col, number] of numbers.entries()) if (number === null) holes.push([row, col]);
  const found = problems.filter((problem) => problem !== null);
  return { valid: found.length === 0, closed, problems: found, notation, size, holes, notes };
}
