// One tour of a board that cannot be constructed: holes, given numbers or a fixed end.
import { countBits, lowestBit } from "../bits";
import { cellsOf } from "../board";
import { buildGraph, type Graph } from "../graph";
import { ruleOut } from "../proofs/rule-out";
import { ANY, fixedMoves, type Problem } from "../query";
import { seededRandom } from "../random";
import { remainingRoute } from "../route/remaining-route";
import { routeSolver } from "../route/solve-route";
import { Backtrack, type Chooser } from "../search/backtrack";
import { Slices } from "../search/slices";
import { type Tour, tourFromCells } from "../tour";
import { MAX_PUZZLE_SQUARES, NumberPuzzle } from "./number-puzzle";

/** Yields often, so that its caller can watch the clock. Ends with a tour, or `null` for a proof that there is none. */
type Seeker = Generator<void, Tour | null>;

/** Strategies take turns, and the first to finish wins. Turns are counted, not timed, so the winner is always the same. */
export function* seek(problem: Problem): Seeker {
  const graph = buildGraph(problem);
  const strategies = [byEdges(problem, graph)];
  if (problem.givens.size > 0) strategies.push(byFewestExits(problem, graph), inOrder(problem));
  if (problem.givens.size > 0 && problem.squares <= MAX_PUZZLE_SQUARES) strategies.push(byPlacing(problem, graph));
  for (;;) {
    for (const strategy of strategies) {
      const step = strategy.next();
      if (step.done) return step.value;
      yield;
    }
  }
}

/** 1, 1, 2, 1, 1, 2, 4, …: restarts of these lengths lose little against the best fixed length (Luby et al. 1993). */
function luby(round: number): number {
  const half = 2 ** Math.floor(Math.log2(round));
  return round === 2 * half - 1 ? half : luby(round - half + 1);
}

/** The route solver, with restarts. It ignores how far apart given numbers are, so its routes are checked against them. */
function* byEdges(problem: Problem, graph: Graph): Seeker {
  const fixed = fixedMoves(problem);
  // A closed tour can be turned to start anywhere, so pin it to a square, numbered or not.
  const [pin, pinNumber] = fixed[0] ?? [cellsOf(problem)[0], 1];
  const isTurned = problem.closed && !fixed.some(([, number]) => number === 1);
  const route = remainingRoute(isTurned ? { ...problem, start: pin, end: ANY, givens: new Map() } : problem, graph, []);
  for (let round = 1; ; round++) {
    const solver = routeSolver(route, round);
    let step = solver.next();
    for (let nodes = 32 * luby(round); !step.done && nodes > 0; nodes--, step = solver.next()) yield;
    if (step.value === "none") return null;
    if (step.value) {
      const shift = isTurned ? problem.squares - (pinNumber - 1) : 0;
      const path = [...step.value.slice(shift), ...step.value.slice(0, shift)];
      const fitting = [path, path.toReversed()].find((cells) =>
        fixed.every(([cell, number]) => cells[number - 1] === cell),
      );
      if (fitting) return tourFromCells(problem.rows, problem.cols, fitting);
    }
    yield;
  }
}

/** The recursion with Warnsdorff's rule, ties broken at random, restarted from any start. It finds, and never proves. */
function* byFewestExits(problem: Problem, graph: Graph): Seeker {
  const random = seededRandom(0);
  const choose: Chooser = (square, moves, exits) => {
    let best = 0;
    let bestScore = Infinity;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const score = 8 * countBits(exits[square + graph.steps[lowestBit(rest)]]) + random(11);
      if (score < bestScore) [best, bestScore] = [lowestBit(rest), score];
    }
    return best;
  };
  // A tour read backwards is a tour, and is easier to find from whichever end has the numbers.
  const directions = [problem, reversed(problem)].map((each) => ({
    each,
    starts: remainingRoute(each, graph, []).firsts,
  }));
  for (let round = 1; ; round++) {
    const { each, starts } = directions[round % 2];
    const from = { ...each, start: starts[random(starts.length)] ?? ANY };
    if (from.start !== ANY && !ruleOut(from)) {
      const calls = Math.min(8 * problem.squares * luby(Math.ceil(round / 2)), 500_000);
      const [tour] = new Backtrack(from, graph, from.start, { choose }).run(calls, 1);
      if (tour) {
        const cells = tour.path.map(([row, col]) => row * problem.cols + col);
        return tourFromCells(problem.rows, problem.cols, each === problem ? cells : cells.reverse());
      }
    }
    yield;
  }
}

function reversed(problem: Problem): Problem {
  const givens = new Map([...problem.givens].map(([cell, number]) => [cell, problem.squares + 1 - number]));
  return { ...problem, givens, start: problem.end, end: problem.start };
}

/** The placement puzzle, with restarts. Its guesses are cheap, so it makes several a turn. */
function* byPlacing(problem: Problem, graph: Graph): Seeker {
  const puzzle = new NumberPuzzle(problem, graph);
  const random = seededRandom(0);
  for (let round = 1; ; round++) {
    const solver = puzzle.solve(random);
    for (let guesses = 256 * luby(round); guesses > 0; guesses--) {
      const step = solver.next();
      if (step.done) return step.value && tourFromCells(problem.rows, problem.cols, step.value);
      if (guesses % 64 === 0) yield;
    }
  }
}

/** The exhaustive search. */
function* inOrder(problem: Problem): Seeker {
  for (const slices = new Slices(problem); slices.place; yield) {
    const [tour] = slices.next(1);
    if (tour) return tour;
  }
  return null;
}
