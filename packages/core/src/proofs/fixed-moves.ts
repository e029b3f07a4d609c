import { areAMoveApart } from "../moves";
import { fixedMoves, type Problem } from "../query";
import { describeCell } from "../square";
import type { Reason } from "./reason";

/** Finds a start, end or given number that contradicts another. */
export function ruleOutByFixedMoves(problem: Problem): Reason | null {
  const because = (message: string): Reason => ({ code: "fixed-moves", message });
  const place = (cell: number): string => describeCell(cell, problem);
  const cellOf = new Map<number, number>();
  const numberOf = new Map<number, number>();
  for (const [cell, number] of fixedMoves(problem)) {
    const otherCell = cellOf.get(number) ?? cell;
    const otherNumber = numberOf.get(cell) ?? number;
    if (otherCell !== cell) return because(`Move ${number} cannot be on both ${place(otherCell)} and ${place(cell)}.`);
    if (otherNumber !== number) {
      return because(`A tour visits ${place(cell)} once, so it cannot be both move ${otherNumber} and move ${number}.`);
    }
    cellOf.set(number, cell);
    numberOf.set(cell, number);
  }
  for (const [number, cell] of cellOf) {
    const following = number === problem.squares && problem.closed ? 1 : number + 1;
    const next = cellOf.get(following);
    if (next !== undefined && !areAMoveApart(cell, next, problem.cols)) {
      return because(
        `Move ${number} on ${place(cell)} is not a knight's move from move ${following} on ${place(next)}.`,
      );
    }
  }
  return null;
}
