// The order in which squares are swept, and which bit of a state stands for which square at each step.
import { cellsOf } from "../../board";
import { buildGraph, type Graph, neighbours } from "../../graph";
import { startColour } from "../../proofs/colours";
import { ANY, type Problem } from "../../query";
import { colourOf } from "../../square";

/** The two lowest bits stand for the tour's start and end. */
export const TIP_BITS = 0b11;
export const MAX_FRONTIER = 27;

export interface SweepOrder {
  graph: Graph;
  cells: number[];
  /** The most squares that are ever touched but not yet swept. */
  width: number;
}

/** Sweeping one square: all of its remaining edges are chosen. */
export interface Step {
  /** The square's own bit; 0 if nothing has touched it. */
  bit: number;
  /** The bits of the squares, and free tips, that it may be joined to. */
  partners: number[];
  /** The most ways in which one state can choose among them. */
  choices: number;
  /** Tips that can be placed only after the other one, so that a tour is not counted in both directions. */
  secondTip: number;
  /** Four numbers for each later square that may run short: bit, neighbours' bits, other neighbours, tips it may take. */
  watched: Int32Array;
  /** Free tips that no later square can take. */
  lapsedTips: number;
  /** Every bit in use afterwards if no square is still untouched, so that the loop may close; otherwise -1. */
  lastBits: number;
}

/** Along whichever side keeps the frontier narrower, and each line from its two edges inwards. */
export function chooseOrder(problem: Problem): SweepOrder {
  const { rows, cols } = problem;
  const graph = buildGraph(problem);
  const inwards = (at: number, length: number): number => Math.min(2 * at, 2 * (length - at) - 1);
  const byRows = (cell: number): number => cell - (cell % cols) + inwards(cell % cols, cols);
  const byCols = (cell: number): number => (cell % cols) * rows + inwards(Math.floor(cell / cols), rows);
  const [one, other] = [byRows, byCols].map((rank) => {
    const cells = cellsOf(problem).sort((a, b) => rank(a) - rank(b));
    const touched = new Uint8Array(rows * cols);
    let [size, width, cost] = [0, 0, 0];
    for (const cell of cells) {
      for (const near of [cell, ...neighbours(graph, cell)]) {
        size += 1 - touched[near];
        touched[near] = 1;
      }
      width = Math.max(width, --size);
      cost += 4 ** Math.min(size, 100);
    }
    return { graph, cells, width, cost };
  });
  return other.cost < one.cost ? other : one;
}

/**
 * An open tour is counted as a loop through two tips that are joined from the outset. A fixed start or end is its own
 * tip; a free one may be attached to any square of the right colour.
 */
export function* stepsOf(problem: Problem, { graph, cells }: SweepOrder): Generator<Step> {
  const { cols, closed } = problem;
  const bits = new Int32Array(graph.exits.length);
  const swept = new Uint8Array(graph.exits.length);
  const tipsByColour = [0, 0];
  const frontier = new Set<number>();
  for (const [tip, cell] of closed ? [] : [problem.start, problem.end].entries()) {
    if (cell === ANY) tipsByColour[startColour(problem) ^ (tip * ((problem.squares - 1) & 1))] |= 1 << tip;
    else {
      bits[cell] = 1 << tip;
      frontier.add(cell);
    }
  }
  const tipsOf = (cell: number): number => ((bits[cell] & TIP_BITS) === 0 ? tipsByColour[colourOf(cell, cols)] : 0);
  const later = (cell: number): number[] => neighbours(graph, cell).filter((near) => swept[near] === 0);
  const lastOfColour = [0, 1].map((colour) => cells.findLastIndex((cell) => colourOf(cell, cols) === colour));
  let inUse = closed ? 0 : TIP_BITS;

  for (const [index, cell] of cells.entries()) {
    swept[cell] = 1;
    frontier.delete(cell);
    for (const near of later(cell).filter((each) => !frontier.has(each))) {
      const taken = inUse | TIP_BITS;
      bits[near] = ~taken & (taken + 1);
      inUse |= bits[near];
      frontier.add(near);
    }
    inUse &= ~bits[cell];

    const watched: number[] = [];
    for (const square of new Set([...frontier, ...[...frontier].flatMap(later)])) {
      const untouched = later(square).filter((near) => bits[near] === 0).length;
      const nearBits = later(square).reduce((mask, near) => mask | bits[near], 0);
      if (untouched <= 2) watched.push(bits[square], nearBits, untouched, tipsOf(square));
    }
    const partners = [...[1, 2].filter((tip) => tipsOf(cell) & tip), ...later(cell).map((near) => bits[near])];
    yield {
      bit: bits[cell],
      partners,
      choices: Math.max(1, partners.length, (partners.length * (partners.length - 1)) / 2),
      secondTip: tipsOf(cell) === TIP_BITS ? 2 : 0,
      watched: Int32Array.from(watched),
      lapsedTips: (index >= lastOfColour[0] ? tipsByColour[0] : 0) | (index >= lastOfColour[1] ? tipsByColour[1] : 0),
      lastBits: index + 1 + frontier.size === cells.length ? inUse : -1,
    };
  }
}
