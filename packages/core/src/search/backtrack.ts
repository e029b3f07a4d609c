// The assignment's recursive backtracking: `move` numbers a square and calls itself for each of `getMoves`.
//
// Two things are added. Branches that hold no tour are cut, which leaves the tours and their order as they were.
// And the recursion can pause: tours come in dictionary order of their directions, so the directions taken so far
// are all that is needed to go on later.
import { lowestBit } from "../bits";
import type { Graph } from "../graph";
import { directionOf } from "../moves";
import { ANY, type Problem } from "../query";
import { Tour } from "../tour";
import { GivenMoves } from "./given-moves";
import { lastSquares } from "./last-squares";

/** Picks which of several directions, given as bits, to try next. */
export type Chooser = (square: number, moves: number, exits: Uint8Array) => number;

const NO_WAY = -2;
/** The first direction in each set of moves. A table is faster than a call until the code is optimised. */
const FIRST_MOVE = new Int8Array(256).map((_, moves) => lowestBit(moves));

/**
 * The search from one start, which `ruleOut` must have let through.
 * A set of moves is a byte, in which bit d stands for the d-th move of the order.
 */
export class Backtrack {
  /** Where the next run begins: it skips every tour whose directions sort before these. */
  position: number[] = [];
  done = false;
  /** Calls of `move` so far, not counting those that only retrace the position. */
  calls = 0;

  private readonly board: number[];
  /** Per square, the moves to squares not yet visited. */
  private readonly exits: Uint8Array;
  private readonly steps: Int32Array;
  /** Per direction, the bit of the opposite direction. */
  private readonly backs: Uint8Array;
  private readonly mayBeLast: Uint8Array;
  private readonly givens: GivenMoves | null;
  private readonly total: number;
  private readonly choose: Chooser | null;
  /** All moves, or none for the plain recursion. */
  private readonly prunable: number;
  private lastsLeft = 0;
  private replaying = 0;
  private callsLeft = 0;
  private toursWanted = 0;
  private found: Tour[] = [];

  constructor(
    private readonly problem: Problem,
    graph: Graph,
    readonly start: number,
    { choose = null, prune = true }: { choose?: Chooser | null; prune?: boolean } = {},
  ) {
    this.choose = choose;
    this.prunable = prune ? 0xff : 0;
    const { order } = problem;
    this.board = new Array<number>(graph.exits.length).fill(0);
    this.exits = graph.exits.slice();
    this.steps = graph.steps;
    this.backs = new Uint8Array(order.map((move) => 1 << directionOf(-move[0], -move[1], order)));
    this.mayBeLast = lastSquares(problem, start);
    for (const may of this.mayBeLast) this.lastsLeft += may;
    this.givens = problem.givens.size > 0 ? new GivenMoves(problem, graph) : null;
    this.total = problem.squares;
  }

  /** Goes on for at most so many calls of `move`, and pauses before a tour beyond `maxTours`. */
  run(maxCalls: number, maxTours: number): Tour[] {
    this.found = [];
    this.toursWanted = maxTours;
    this.replaying = this.position.length;
    this.callsLeft = maxCalls + this.replaying;
    this.done = this.move(this.start, 1, ANY);
    this.calls += maxCalls - this.callsLeft - (this.done ? 0 : 1);
    return this.found;
  }

  /** Puts move `number` on `square` and tries every way on. `last` is the square known to come last. False to pause. */
  private move(square: number, number: number, last: number): boolean {
    if (--this.callsLeft < 0) return this.pause(number);
    this.board[square] = number;
    if (number === this.total) return this.finish(square);

    const cornered = this.visit(square) & this.prunable;
    let running = true;
    for (let moves = this.getMoves(square, number); moves !== 0; ) {
      const direction = this.choose === null ? FIRST_MOVE[moves] : this.choose(square, moves, this.exits);
      moves ^= 1 << direction;
      const next = square + this.steps[direction];
      const passed = cornered & ~(1 << direction);
      const nextLast = passed === 0 ? last : this.lastAfterPassing(square, passed, last);
      if (nextLast !== NO_WAY && (next !== last || number + 1 === this.total)) {
        running = this.move(next, number + 1, nextLast);
        if (!running) {
          this.position[number - 1] = direction;
          break;
        }
      }
      this.replaying = 0;
    }
    this.unvisit(square);
    return running;
  }

  /** The moves from `square` that stay on the board and land on a square not yet visited. */
  private getMoves(square: number, number: number): number {
    if (this.lastsLeft === 0 && this.prunable !== 0) return 0;
    let moves = this.exits[square];
    if (this.givens !== null) moves = this.givens.allowed(square, number + 1, moves);
    if (number <= this.replaying) {
      const resumeAt = this.position[number - 1];
      moves &= -1 << resumeAt;
      if ((moves & (1 << resumeAt)) === 0) this.replaying = 0;
    }
    return moves;
  }

  /** Takes `square` out of its neighbours' exits. Gives the moves to neighbours left with one exit at most. */
  private visit(square: number): number {
    const { exits, steps, backs } = this;
    let cornered = 0;
    for (let rest = exits[square]; rest !== 0; rest &= rest - 1) {
      const direction = FIRST_MOVE[rest];
      const neighbour = square + steps[direction];
      const left = exits[neighbour] ^ backs[direction];
      exits[neighbour] = left;
      cornered |= (((left & (left - 1)) - 1) >>> 31) << direction;
    }
    this.lastsLeft -= this.mayBeLast[square];
    return cornered;
  }

  private unvisit(square: number): void {
    const { exits, steps, backs } = this;
    for (let rest = exits[square]; rest !== 0; rest &= rest - 1) {
      const direction = FIRST_MOVE[rest];
      exits[square + steps[direction]] ^= backs[direction];
    }
    this.lastsLeft += this.mayBeLast[square];
  }

  /** A cornered square that the knight passes by can still be entered, but never left: it has to be the last. */
  private lastAfterPassing(square: number, passed: number, last: number): number {
    const cornered = square + this.steps[FIRST_MOVE[passed]];
    const isAlone = (passed & (passed - 1)) === 0 && (last === ANY || last === cornered);
    return isAlone && this.mayBeLast[cornered] === 1 && this.exits[cornered] !== 0 ? cornered : NO_WAY;
  }

  private finish(square: number): boolean {
    if (this.mayBeLast[square] === 0) return true;
    if (this.found.length >= this.toursWanted) return this.pause(this.total);
    this.found.push(new Tour(this.problem.rows, this.problem.cols, this.board.slice()));
    return true;
  }

  /** The callers fill in their directions as the recursion unwinds. */
  private pause(number: number): false {
    this.position = new Array<number>(number - 1).fill(0);
    return false;
  }
}
