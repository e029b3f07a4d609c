import { KtError, quote } from "./errors";

/** A `[row, col]` offset. */
export type Move = readonly [number, number];

/** The assignment's order: clockwise, starting with two right and one up. */
// biome-ignore format: the ring reads best on one line
export const KNIGHT_MOVES: readonly Move[] = [[-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1]];

/** Eight offsets, or the same as text: `"-2,1;-1,2;…"`. */
export type OrderInput = string | readonly Move[];

export function parseOrder(input: OrderInput): readonly Move[] {
  const refuse = (why: string): KtError =>
    new KtError(
      "invalid-order",
      `The order must list the eight knight's moves, like "${KNIGHT_MOVES.join(";")}": ${why}.`,
    );
  const moves = typeof input === "string" ? movesFromText(input) : input;
  if (!Array.isArray(moves)) throw refuse(`${quote(input)} is not a list of ROW,COL offsets`);
  if (moves.length !== 8) throw refuse(`this one has ${moves.length}`);
  const order: Move[] = [];
  for (const move of moves) {
    const known = Array.isArray(move) && move.length === 2 && KNIGHT_MOVES[directionOf(move[0], move[1])];
    if (!known) throw refuse(`${quote(move)} is not a knight's move`);
    if (order.includes(known)) throw refuse(`${known} is listed twice`);
    order.push(known);
  }
  return order;
}

function movesFromText(text: string): Move[] | null {
  const words = text.replaceAll("−", "-").match(/[^\s,;()[\]{}]+/g) ?? [];
  if (words.length % 2 === 1 || words.some((word) => !/^[+-]?\d+$/.test(word))) return null;
  return Array.from({ length: words.length / 2 }, (_, at) => [Number(words[2 * at]), Number(words[2 * at + 1])]);
}

/** The place of an offset in an order, or -1 if it is no knight's move. */
export function directionOf(down: number, right: number, order: readonly Move[] = KNIGHT_MOVES): number {
  return order.findIndex((move) => move[0] === down && move[1] === right);
}

export function areAMoveApart(from: number, to: number, cols: number): boolean {
  return Math.abs((Math.floor(from / cols) - Math.floor(to / cols)) * ((from % cols) - (to % cols))) === 2;
}
