import { type Board, fullBoard, type Grid, parseBoard } from "./board";
import { KtError } from "./errors";
import { KNIGHT_MOVES, type Move, type OrderInput, parseOrder } from "./moves";
import { checkChoice, checkFields } from "./options";
import { parseSize, type SizeInput } from "./size";
import { describeCell, parseCell, type SquareInput } from "./square";

/** Which tours are meant. Every field is optional: `{}` is every tour of 5x5. */
export interface Query {
  size?: SizeInput;
  /** In place of a size: `.` or `0` is free, `#` or `-` a hole, and a number a given move. */
  board?: string | Grid;
  start?: SquareInput;
  end?: SquareInput;
  closed?: boolean;
  /** The eight moves in the order tried. Only listing depends on it. */
  order?: OrderInput;
}

/** A checked query, with cells for squares. */
export interface Problem extends Board {
  readonly start: number;
  readonly end: number;
  readonly closed: boolean;
  readonly order: readonly Move[];
}

/** A start or end that is left open. */
export const ANY = -1;

const QUERY_FIELDS: readonly string[] = ["size", "board", "start", "end", "closed", "order"];

export function resolveQuery(query: Query): Problem {
  checkFields(query, "query", QUERY_FIELDS);
  const { size, board: drawing, closed = false, order } = query;
  if (size !== undefined && drawing !== undefined) {
    throw new KtError("invalid-option", "Give a size or a board, not both: a drawn board has its own size.");
  }
  checkChoice(closed, "closed", [true, false]);
  const board = drawing === undefined ? fullBoard(parseSize(size === undefined ? 5 : size)) : parseBoard(drawing);
  const { rows, cols, holes, givens, squares } = board;
  return {
    rows,
    cols,
    holes,
    givens,
    squares,
    start: resolveCell(query.start, board, "start"),
    end: resolveCell(query.end, board, "end"),
    closed,
    order: order === undefined ? KNIGHT_MOVES : parseOrder(order),
  };
}

function resolveCell(input: SquareInput | undefined, board: Board, role: string): number {
  if (input === undefined) return ANY;
  const cell = parseCell(input, board, role);
  if (board.holes.has(cell)) throw new KtError("invalid-square", `The ${role} ${describeCell(cell, board)} is a hole.`);
  return cell;
}

/** The cells on which a move number is fixed, by a given number, the start or the end. */
export function fixedMoves(problem: Problem): [cell: number, number: number][] {
  const fixed = [...problem.givens];
  if (problem.start !== ANY) fixed.push([problem.start, 1]);
  if (problem.end !== ANY) fixed.push([problem.end, problem.squares]);
  return fixed;
}
