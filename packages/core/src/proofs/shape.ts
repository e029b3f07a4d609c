import { countBits } from "../bits";
import { cellsOf } from "../board";
import { buildGraph, distancesFrom } from "../graph";
import { ANY, type Problem } from "../query";
import { describeCell } from "../square";
import type { Reason } from "./reason";

/** Finds squares that holes have cut off, or left with a single neighbour. */
export function ruleOutByShape(problem: Problem): Reason | null {
  if (problem.holes.size === 0 || problem.squares <= 2) return null;
  const place = (cell: number): string => describeCell(cell, problem);
  const graph = buildGraph(problem);
  const cells = cellsOf(problem);
  const distances = distancesFrom(graph, cells[0]);
  const apart = cells.find((cell) => distances[cell] < 0);
  if (apart !== undefined) {
    return { code: "disconnected", message: `A knight cannot get from ${place(cells[0])} to ${place(apart)}.` };
  }

  const tips = [problem.start, problem.end];
  const deadEnds = cells.filter(
    (cell) => countBits(graph.exits[cell]) === 1 && (problem.closed || !tips.includes(cell)),
  );
  const spareTips = problem.closed ? 0 : tips.filter((tip) => tip === ANY).length;
  if (deadEnds.length <= spareTips) return null;
  const named = deadEnds
    .slice(0, spareTips + 1)
    .map(place)
    .join(" and ");
  const room = problem.closed
    ? "a closed tour has no loose end"
    : `this tour has ${["no end", "only one end", "only two ends"][spareTips]} to spare`;
  return {
    code: "dead-ends",
    message: `A square with one neighbour must be an end of the tour. That holds for ${named}, but ${room}.`,
  };
}
