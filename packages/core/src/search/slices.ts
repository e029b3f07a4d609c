import { cellsOf } from "../board";
import { buildGraph, type Graph } from "../graph";
import { checkArea, MAX_SEARCH_SQUARES } from "../limits";
import { ruleOut } from "../proofs/rule-out";
import { ANY, type Problem } from "../query";
import type { Tour } from "../tour";
import { Backtrack } from "./backtrack";
import type { Place } from "./cursor";
import { DeadBranches } from "./dead-branches";

const CALLS_PER_SLICE = 16_384;

/** Runs the recursion over every start of a problem, a short slice at a time. */
export class Slices {
  private readonly graph: Graph;
  private readonly deadBranches: DeadBranches;
  /** The starts still to finish, the current one last. */
  private readonly starts: number[];
  private backtrack: Backtrack | null = null;

  constructor(
    private readonly problem: Problem,
    private readonly from: Place = { start: 0, position: [] },
  ) {
    checkArea(problem, MAX_SEARCH_SQUARES, "a search");
    this.graph = buildGraph(problem, problem.order);
    this.deadBranches = new DeadBranches(problem, this.graph);
    const starts = problem.start === ANY ? cellsOf(problem) : [problem.start];
    this.starts = ruleOut(problem) ? [] : starts.filter((start) => start >= from.start).reverse();
  }

  /** Where the search stands; `null` once it is over. */
  get place(): Place | null {
    const start = this.starts.at(-1);
    if (start === undefined) return null;
    return { start, position: this.backtrack?.position ?? (start === this.from.start ? this.from.position : []) };
  }

  next(maxTours: number): Tour[] {
    const { place, problem } = this;
    if (!place) return [];
    if (!this.backtrack) {
      if (problem.start === ANY && ruleOut({ ...problem, start: place.start })) return this.endStart([]);
      this.backtrack = new Backtrack(problem, this.graph, place.start);
      this.backtrack.position = place.position;
    }
    const found = this.backtrack.run(CALLS_PER_SLICE, maxTours);
    if (this.backtrack.done) return this.endStart(found);
    if (found.length > 0) this.deadBranches.noteTour();
    else this.backtrack.position = this.deadBranches.skip(place.start, this.backtrack.position);
    return found;
  }

  private endStart(found: Tour[]): Tour[] {
    this.starts.pop();
    this.backtrack = null;
    return found;
  }
}
