// Divides the steps of one half into stages, and each stage into tasks.
//
// A few steps in a row leave some squares of the frontier alone. Patterns that differ on those squares, the key, cannot
// meet during those steps. So the patterns are dealt into buckets by their key, and each bucket goes through the stage
// as a task of its own. The method is Iwan Jensen's, from his counts of lattice polygons.
import { countBits } from "../../support/bits";
import type { Cut, Side } from "./cut";
import { costOf, Estimate } from "./estimate";
import { Frontier } from "./frontier";
import type { Network } from "./network";

export interface Stretch {
  steps: number;
  /** The frontier's bits that none of these steps touches. */
  keyBits: number;
  tasks: number;
  /** Guesses at the work, and at the words of states at the end. */
  cost: number;
  words: number;
}

export interface Half {
  stretches: Stretch[];
  /** The bit of each cell that is left on the frontier, in the order in which ends are numbered. */
  bits: Map<number, number>;
  /** How many edges the other half has too. */
  shared: number;
  /** The most squares that are ever on the frontier. */
  width: number;
}

/** Every task of a stage reads from every task of the one before, so the cost of dealing grows with the square of this. */
const MAX_TASKS = 256;
/** Enough for even buckets: each square of the key has up to three values. */
const MAX_KEY_SQUARES = 6;
/** This bounds the work between two looks at the clock, and between two saves. */
const MAX_STEPS = 64;
const STAGE_WORK = 512;

export function tasksFor(words: number, bucketWords: number): number {
  return Math.min(MAX_TASKS, Math.ceil(words / bucketWords));
}

/** Yields now and then. Gives `null` if the frontier grows too wide. */
export function* outlineHalf(
  network: Network,
  cut: Cut,
  side: Side,
  bucketWords: number,
): Generator<void, Half | null> {
  const estimate = new Estimate(network);
  const frontier = new Frontier(network, cut, side, (point, edges) => estimate.note(point, edges));
  const stretches: Stretch[] = [{ steps: 0, keyBits: 0, tasks: 1, cost: 0, words: 1 }];
  let liveBits = 0;
  let width = 0;
  for (const step of frontier.steps()) {
    if (frontier.isTooWide) return null;
    const touched = step.partners.reduce((bits, partner) => bits | partner, step.bit);
    const words = estimate.states(frontier.live) * estimate.words;
    let stretch = stretches[stretches.length - 1];
    const tasks = Math.max(stretch.tasks, tasksFor(words, bucketWords));
    const keySquares = tasks === 1 ? 0 : Math.min(MAX_KEY_SQUARES, Math.ceil(Math.log2(tasks) / 2) + 2);
    const isFull = stretch.steps >= MAX_STEPS || stretch.cost > STAGE_WORK * bucketWords * tasks;
    if (stretch.steps > 0 && (isFull || countBits(stretch.keyBits & ~touched) < keySquares)) {
      stretch = { steps: 0, keyBits: liveBits, tasks: 1, cost: 0, words };
      stretches.push(stretch);
      yield;
    }
    stretch.steps++;
    stretch.keyBits &= ~touched;
    stretch.tasks = Math.min(Math.max(stretch.tasks, tasksFor(words, bucketWords)), 3 ** countBits(stretch.keyBits));
    stretch.cost += costOf(words);
    stretch.words = words;
    liveBits = [...frontier.live].reduce((bits, { bit }) => bits | bit, 0);
    width = Math.max(width, frontier.live.size);
  }
  return {
    stretches,
    bits: new Map(frontier.inOrder().map(({ cell, bit }) => [cell, bit])),
    shared: frontier.shared,
    width,
  };
}
