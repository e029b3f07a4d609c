// Inside core a square is a "cell": the integer row * cols + col.
import { KtError, quote } from "./errors";
import { parseSize, type Size, type SizeInput } from "./size";

/** From 0, with row 0 on top. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** `{ row, col }`, `[row, col]`, `"3,3"`, `"(3, 3)"` or, as in chess, `"d2"`. */
export type SquareInput = Square | readonly [number, number] | string;

export function parseCell(input: SquareInput, size: Size, role: string): number {
  const square = toSquare(input, size.rows);
  if (!square || !Number.isInteger(square.row) || !Number.isInteger(square.col)) {
    throw new KtError(
      "invalid-square",
      `The ${role} ${quote(input)} is not a square. Give ROW,COL from 0, like 3,3, or a chess square, like d2.`,
    );
  }
  if (!isOnBoard(square.row, square.col, size)) {
    const { rows, cols } = size;
    throw new KtError(
      "invalid-square",
      `The ${role} ${quote(input)} is off the ${rows}x${cols} board, ` +
        `which runs from 0,0 to ${rows - 1},${cols - 1} (a1 to ${fileName(cols - 1)}${rows}).`,
    );
  }
  return square.row * size.cols + square.col;
}

function toSquare(input: SquareInput, rows: number): Square | null {
  if (Array.isArray(input)) return input.length === 2 ? { row: input[0], col: input[1] } : null;
  if (typeof input !== "string") return input as Square;
  const text = input.trim().replace(/\s+/g, " ");
  const chess = /^([a-z]{1,6})(\d+)$/i.exec(text);
  if (chess) return { row: rows - Number(chess[2]), col: fileIndex(chess[1]) };
  const pair = /^[([]? ?(-?\d+)(?: ?[,;] ?| )(-?\d+) ?[)\]]?$/.exec(text);
  return pair && { row: Number(pair[1]), col: Number(pair[2]) };
}

export function isOnBoard(row: number, col: number, size: Size): boolean {
  return row >= 0 && row < size.rows && col >= 0 && col < size.cols;
}

export function squareOf(cell: number, cols: number): Square {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

export function pairOf(cell: number, cols: number): [number, number] {
  return [Math.floor(cell / cols), cell % cols];
}

/** 0 for the colour of the top left corner, 1 for the other. */
export function colourOf(cell: number, cols: number): number {
  return (Math.floor(cell / cols) + (cell % cols)) & 1;
}

/** a to z, then aa, ab and so on. */
export function fileName(col: number): string {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : fileName(Math.floor(col / 26) - 1) + letter;
}

export function fileIndex(letters: string): number {
  let index = 0;
  for (let at = 0; at < letters.length; at++) index = index * 26 + (letters.charCodeAt(at) & 31);
  return index - 1;
}

/** Both spellings, for messages: `3,3 (d2)`. */
export function describeSquare(row: number, col: number, size: Size): string {
  return col < 0 ? `${row},${col}` : `${row},${col} (${fileName(col)}${size.rows - row})`;
}

export function describeCell(cell: number, size: Size): string {
  return describeSquare(...pairOf(cell, size.cols), size);
}

/** Reads a square as people type it, and checks that it is on a board of this size (5x5 by default). */
export function parseSquare(input: SquareInput, size: SizeInput = 5): Square {
  const board = parseSize(size);
  return squareOf(parseCell(input, board, "square"), board.cols);
}
