import { areAMoveApart } from "../moves";
import { ANY, type Problem } from "../query";
import { colourOf } from "../square";

/** Marks the cells on which a tour from `start` may end. */
export function lastSquares(problem: Problem, start: number): Uint8Array {
  const { rows, cols, squares, end, closed, holes, givens } = problem;
  const colour = colourOf(start, cols) ^ ((squares - 1) & 1);
  const marks = new Uint8Array(rows * cols);
  for (let cell = 0; cell < marks.length; cell++) {
    if (colourOf(cell, cols) !== colour || holes.has(cell) || (givens.get(cell) ?? squares) !== squares) continue;
    if ((end === ANY || cell === end) && (!closed || areAMoveApart(cell, start, cols))) marks[cell] = 1;
  }
  return marks;
}
