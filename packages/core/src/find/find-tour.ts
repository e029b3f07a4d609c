import { checkArea, MAX_FIND_SQUARES, MAX_SEARCH_SQUARES } from "../limits";
import { checkFields, checkPositive } from "../options";
import type { Reason } from "../proofs/reason";
import { ruleOut } from "../proofs/rule-out";
import { ANY, type Query, resolveQuery } from "../query";
import { type Tour, tourFromCells } from "../tour";
import { construct } from "./construct";
import { seek } from "./seek";

export interface FindOptions {
  /** Seconds to search before answering `undecided`; 10 by default. A full rectangle with a free end needs no search. */
  timeout?: number;
}

export type FindResult = { status: "found"; tour: Tour } | { status: "none"; reason: Reason } | { status: "undecided" };

/** One tour, or the reason why there is none. The same query always finds the same tour. */
export function findTour(query: Query = {}, options: FindOptions = {}): FindResult {
  checkFields(options, "options", ["timeout"]);
  const { timeout = 10 } = options;
  checkPositive(timeout, "timeout");
  const problem = resolveQuery(query);
  checkArea(problem, MAX_FIND_SQUARES, "finding a tour");
  const reason = ruleOut(problem);
  if (reason) return { status: "none", reason };
  if (problem.rows * problem.cols === 1) return { status: "found", tour: tourFromCells(1, 1, [0]) };

  if (problem.holes.size === 0 && problem.givens.size === 0 && (problem.start === ANY || problem.end === ANY)) {
    const tour = construct(problem, Math.max(problem.start, problem.end, 0));
    return { status: "found", tour: problem.end === ANY ? tour : reverseInPlace(tour) };
  }

  checkArea(problem, MAX_SEARCH_SQUARES, "a search, which holes, given numbers or two fixed ends call for");
  const deadline = Date.now() + 1000 * timeout;
  for (const seeker = seek(problem); Date.now() <= deadline; ) {
    const step = seeker.next();
    if (!step.done) continue;
    if (step.value) return { status: "found", tour: step.value };
    return { status: "none", reason: { code: "exhausted", message: "A complete search shows that no tour fits." } };
  }
  return { status: "undecided" };
}

function reverseInPlace(tour: Tour): Tour {
  const numbers = tour.numbers as Int32Array;
  for (let cell = 0; cell < numbers.length; cell++) numbers[cell] = numbers.length + 1 - numbers[cell];
  return tour;
}
