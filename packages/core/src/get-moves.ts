import { type Query, resolveQuery } from "./query";
import { isOnBoard, parseCell, type Square, type SquareInput, squareOf } from "./square";

/** The squares that a knight can reach next, in the query's order. Numbered squares of its board count as visited. */
export function getMoves(from: SquareInput, query: Query = {}): Square[] {
  const problem = resolveQuery(query);
  const { row, col } = squareOf(parseCell(from, problem, "square"), problem.cols);
  const isFree = (square: Square): boolean => {
    const cell = square.row * problem.cols + square.col;
    return isOnBoard(square.row, square.col, problem) && !problem.holes.has(cell) && !problem.givens.has(cell);
  };
  return problem.order.map(([down, right]) => ({ row: row + down, col: col + right })).filter(isFree);
}
