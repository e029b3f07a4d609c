import type { Board } from "./board";
import type { Size } from "./size";
import { squareOf } from "./square";

export type CellMap = (cell: number) => number;

/** The turns and mirrors that take a rectangle to itself, each as a map of cells: eight for a square, or else four. */
export function symmetriesOf({ rows, cols }: Size): CellMap[] {
  return Array.from({ length: rows === cols ? 8 : 4 }, (_, kind) => (cell: number): number => {
    const { row, col } = squareOf(cell, cols);
    const [down, across] = [kind & 1 ? rows - 1 - row : row, kind & 2 ? cols - 1 - col : col];
    return kind & 4 ? across * cols + down : down * cols + across;
  });
}

/** Those that take a board's holes to holes. The identity comes first. */
export function symmetriesOfBoard(board: Board): CellMap[] {
  const holes = [...board.holes];
  return symmetriesOf(board).filter((map) => holes.every((hole) => board.holes.has(map(hole))));
}
