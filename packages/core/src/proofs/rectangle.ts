// What is known about full rectangles. With colours, these rules settle every start, open or closed.
import { ANY, type Problem } from "../query";
import { describeCell, squareOf } from "../square";
import type { Reason } from "./reason";

export function ruleOutOnRectangle(problem: Problem): Reason | null {
  if (problem.holes.size > 0 || problem.squares === 1) return null;
  const short = Math.min(problem.rows, problem.cols);
  const long = Math.max(problem.rows, problem.cols);
  const name = `${problem.rows}x${problem.cols}`;
  if (short <= 2 || long === 3) {
    return { code: "disconnected", message: `On ${name} a knight cannot get from every square to every other.` };
  }
  if (problem.closed && (short === 4 || (short === 3 && long <= 8))) {
    const family = short === 4 ? "a board 4 squares wide" : "a board 3 squares wide and shorter than 10";
    return { code: "schwenk", message: `By Schwenk's theorem, ${family} has no closed tour.` };
  }
  if ((short === 3 && (long === 5 || long === 6)) || (short === 4 && long === 4)) {
    return {
      code: "small-board",
      message: `${name} is one of the small boards that have no tour at all (3x5, 3x6 and 4x4).`,
    };
  }
  // A tour read backwards is a tour, so whatever rules out a start rules out an end.
  return ruleOutTip(problem, problem.start, "start") ?? ruleOutTip(problem, problem.end, "end");
}

function ruleOutTip(problem: Problem, cell: number, role: string): Reason | null {
  if (cell === ANY) return null;
  const { rows, cols } = problem;
  const { row, col } = squareOf(cell, cols);
  const place = describeCell(cell, problem);
  if ((rows === 4 && row % 3 !== 0) || (cols === 4 && col % 3 !== 0)) {
    const lines = rows === 4 ? "rows" : "columns";
    return {
      code: "four-rows",
      message: `On a board with four ${lines}, a tour must start and end in the two outer ${lines} (Sainte-Marie's rule), so it cannot ${role} on ${place}.`,
    };
  }
  const [short, long, across, along] = rows <= cols ? [rows, cols, row, col] : [cols, rows, col, row];
  if (short === 3 && across === 1 && ((long === 7 && along === 3) || (long === 8 && (along === 2 || along === 5)))) {
    return {
      code: "small-board",
      message: `${rows}x${cols} is a small exception: it has tours, but none can ${role} on ${place}.`,
    };
  }
  return null;
}
