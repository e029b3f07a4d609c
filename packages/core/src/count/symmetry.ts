import { cellsOf } from "../board";
import { ANY, fixedMoves, type Problem } from "../query";
import { squareOf } from "../square";

/** For each cell, the first cell known to start as many tours: mostly one that a turn or mirror takes it to. */
export function representatives(problem: Problem): number[] {
  const { rows, cols, holes, givens, end } = problem;
  // Every square lies on every closed diagram, so with nothing fixed they all start equally many tours.
  if (problem.closed && fixedMoves(problem).length === 0)
    return new Array<number>(rows * cols).fill(cellsOf(problem)[0]);
  const maps = [0, 1, 2, 3, 4, 5, 6, 7].slice(0, rows === cols ? 8 : 4).map((kind) => (cell: number): number => {
    const { row, col } = squareOf(cell, cols);
    const [down, across] = [kind & 1 ? rows - 1 - row : row, kind & 2 ? cols - 1 - col : col];
    return kind & 4 ? across * cols + down : down * cols + across;
  });
  const symmetries = maps.filter(
    (map) =>
      (end === ANY || map(end) === end) &&
      [...holes].every((hole) => holes.has(map(hole))) &&
      [...givens].every(([cell, number]) => givens.get(map(cell)) === number),
  );
  return Array.from({ length: rows * cols }, (_, cell) => Math.min(...symmetries.map((map) => map(cell))));
}
