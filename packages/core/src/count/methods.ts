// The ways to count, behind one contract, and the choice between them.
import { countBits } from "../bits";
import { KtError } from "../errors";
import { checkArea, MAX_MAPPED_SQUARES, MAX_SEARCH_SQUARES } from "../limits";
import { ruleOut } from "../proofs/rule-out";
import { ANY, type Problem } from "../query";
import { Slices } from "../search/slices";
import { chooseOrder, MAX_FRONTIER, type SweepOrder } from "./sweep/frontier";
import type { Memory } from "./sweep/memory";
import { type Crew, Sweeper } from "./sweep/sweep";

/** Yields often, with a guess at the share done, and ends with the number of tours. */
export type Counting = Generator<number, bigint>;

/** Up to here the search is done before the sweep has warmed up. */
const MAX_SQUARES_TO_SEARCH = 25;
/** Each square more on the frontier means about five times the states; 8x8 has 17. */
const MAX_CROWDED_FRONTIER = 18;
/** With fewer neighbours than this on average, holes have thinned a board out so far that it is worth a try. */
const CROWDED = 4.5;
const TRIAL_SLICES = 200;

export function* bySearch(problem: Problem, maxSlices: number = Infinity): Generator<number, bigint | null> {
  const slices = new Slices(problem);
  let count = 0;
  for (let slice = 0; slices.place; slice++) {
    if (slice >= maxSlices) return null;
    const { start, position } = slices.place;
    count += slices.next(Infinity).length;
    const within = position.reduceRight((share, direction) => (share + direction) / 8, 0);
    yield problem.start === ANY ? (start + within) / (problem.rows * problem.cols) : within;
  }
  return BigInt(count);
}

/** For three squares or more, and no given numbers. */
export function* bySweep(problem: Problem, sweeper: Sweeper): Counting {
  const fixedTips = Number(problem.start !== ANY) + Number(problem.end !== ANY);
  // `ruleOut` has seen to it that two fixed tips of a closed tour are a move apart.
  if (!problem.closed || fixedTips === 2)
    return (yield* sweeper.count({ ...problem, closed: false })) * (fixedTips === 0 ? 2n : 1n);
  return (yield* sweeper.count(problem)) * 2n * BigInt(fixedTips === 0 ? problem.squares : 1);
}

/** Counts problems on one board, each by the cheapest method. */
export class Chooser {
  private order: SweepOrder | undefined;
  private sweeper: Sweeper | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly crew?: Crew,
  ) {}

  *count(asked: Problem): Counting {
    if (ruleOut(asked)) return 0n;
    const problem = withTipsForGivens(asked);
    if (
      problem.givens.size > 0 ||
      (problem.squares <= MAX_SQUARES_TO_SEARCH && problem.rows * problem.cols <= MAX_SEARCH_SQUARES)
    ) {
      return (yield* bySearch(problem)) ?? 0n;
    }
    if (problem.holes.size === 0)
      refuseIfWide(problem, 2 * Math.min(problem.rows, problem.cols), MAX_CROWDED_FRONTIER - 1);
    checkArea(problem, MAX_MAPPED_SQUARES, "a count");
    this.order ??= chooseOrder(problem);
    const { width, graph } = this.order;
    if (width > MAX_CROWDED_FRONTIER) {
      const isCrowded = graph.exits.reduce((sum, exits) => sum + countBits(exits), 0) >= CROWDED * problem.squares;
      const quick =
        isCrowded || graph.exits.length > MAX_SEARCH_SQUARES ? null : yield* bySearch(problem, TRIAL_SLICES);
      if (quick !== null) return quick;
      refuseIfWide(problem, width, isCrowded ? MAX_CROWDED_FRONTIER : MAX_FRONTIER);
    }
    this.sweeper ??= new Sweeper(this.order, this.memory, this.crew);
    return yield* bySweep(problem, this.sweeper);
  }
}

function refuseIfWide({ rows, cols }: Problem, width: number, limit: number): void {
  if (width <= limit) return;
  throw new KtError(
    "too-large",
    `${rows}x${cols} is too wide to count: the sweep would have to track ${width} or more squares at once, and memory grows about fivefold with each. The limit is a board 8 squares wide.`,
  );
}

/** A given first or last move is just a start or an end, which the sweep can handle. */
function withTipsForGivens(problem: Problem): Problem {
  let { start, end } = problem;
  for (const [cell, number] of problem.givens) {
    if (number === 1) start = cell;
    else if (number === problem.squares) end = cell;
    else return problem;
  }
  return { ...problem, start, end, givens: new Map() };
}
