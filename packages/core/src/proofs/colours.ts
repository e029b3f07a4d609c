// A knight changes colour with every move, so odd moves share one colour and even moves the other.
import type { Board } from "../board";
import { plural, withCommas } from "../errors";
import { fixedMoves, type Problem } from "../query";
import { colourOf, describeCell } from "../square";
import type { Reason } from "./reason";

/** How many more squares have the top left corner's colour than the other. */
function colourSurplus(board: Board): number {
  let surplus = (board.rows * board.cols) % 2;
  for (const hole of board.holes) surplus += colourOf(hole, board.cols) === 0 ? -1 : 1;
  return surplus;
}

/** The colour of move 1, where the board or a fixed move settles it; otherwise either will do, and this gives 0. */
export function startColour(problem: Problem): number {
  const surplus = colourSurplus(problem);
  if (surplus !== 0) return surplus > 0 ? 0 : 1;
  const [fixed] = fixedMoves(problem);
  return fixed ? colourOf(fixed[0], problem.cols) ^ ((fixed[1] - 1) & 1) : 0;
}

export function ruleOutByColours(problem: Problem): Reason | null {
  const because = (text: string): Reason => ({
    code: "colours",
    message: `A knight changes colour with every move, ${text}.`,
  });
  const surplus = Math.abs(colourSurplus(problem));
  const fewer = (problem.squares - surplus) / 2;
  const split = `the board has ${plural(fewer + surplus, "square")} of one colour and ${withCommas(fewer)} of the other`;
  if (surplus > 1) return because(`but ${split}`);
  if (surplus === 1 && problem.closed) return because(`so a closed tour needs as many of each, but ${split}`);

  const first = startColour(problem);
  const fixed = fixedMoves(problem);
  const misfit = fixed.find(([cell, number]) => colourOf(cell, problem.cols) !== (first ^ ((number - 1) & 1)));
  if (!misfit) return null;
  const describe = ([cell, number]: [number, number]): string =>
    `move ${withCommas(number)} on ${describeCell(cell, problem)}`;
  if (surplus === 1)
    return because(`and ${split}, so odd moves fall on the commoner colour; that rules out ${describe(misfit)}`);
  return because(`so ${describe(fixed[0])} rules out ${describe(misfit)}`);
}
