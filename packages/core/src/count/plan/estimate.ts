// A guess at the number of states after each step, made without sweeping. It chooses the cut, sizes the tasks and
// paces the progress bar; no answer depends on it.
//
// There cannot be more states than ways to choose the edges so far, nor more than the frontier can tell apart. The
// first number is Pauling's estimate, which takes the squares to be independent. The constants are fitted to boards 6
// to 8 wide.
import { countBits } from "../../support/bits";
import type { Point } from "./frontier";
import type { Network } from "./network";

/** The square root of the odds that an edge is used. */
const ODDS = 0.8;
/** Of the patterns and pairings that the frontier could hold, about this share can be reached. */
const REACHED = 1 / 7;
/** Different ways often reach the same state. */
const STATES_FROM_WAYS = { factor: 86, power: 0.68 };
/** How gradually the one bound takes over from the other. */
const BLEND = 0.29;
const PER_FREE_TIP = 3.2;

/** The time for a step, in units of one word of states. Patterns are fewer than states, but each takes longer. */
export function costOf(words: number): number {
  return words + 400 * words ** 0.57;
}

export class Estimate {
  private logWays = 0;
  private readonly tipFactor: number;

  constructor({ freeTips }: Network) {
    this.tipFactor = PER_FREE_TIP ** countBits(freeTips[0] | freeTips[1]);
  }

  /** Takes note that so many more edges of a square have been decided. */
  note(point: Point, edges: number): void {
    const [before, after] = [weightOf(point, point.decided - edges), weightOf(point, point.decided)];
    this.logWays += Math.log(after / before) - (edges * Math.log(1 + ODDS * ODDS)) / 2;
  }

  states(live: Iterable<Point>): number {
    // Entry n is the number of patterns with n loose ends.
    const patterns = [1];
    for (const point of live) {
      const [least, most] = degreesOf(point, point.decided);
      const asEnd = least <= 1 && most >= 1 ? 1 : 0;
      patterns.push(0);
      for (let ends = patterns.length - 1; ends >= 0; ends--)
        patterns[ends] = patterns[ends] * (most - least + 1 - asEnd) + (ends > 0 ? patterns[ends - 1] * asEnd : 0);
    }
    let room = 0;
    for (let ends = 0, pairings = 1; ends < patterns.length; pairings *= ends & 1 ? 1 : ends + 1, ends++)
      room += patterns[ends] * pairings;
    const byWays = STATES_FROM_WAYS.factor * Math.exp(STATES_FROM_WAYS.power * this.logWays);
    return this.tipFactor * ((REACHED * room) ** -BLEND + byWays ** -BLEND) ** (-1 / BLEND);
  }

  /** Words for each state: its pairing, and its count. */
  get words(): number {
    return 2 + Math.max(0, this.logWays / Math.LN2 - 48) / 32;
  }
}

/** The fewest and the most of its decided edges that a square can have used. */
function degreesOf({ edges, isFixedTip }: Point, decided: number): [number, number] {
  const needed = Math.min(edges.length, isFixedTip ? 1 : 2);
  return [Math.max(0, needed - (edges.length - decided)), Math.min(needed, decided)];
}

function weightOf(point: Point, decided: number): number {
  const [least, most] = degreesOf(point, decided);
  const weights = [1, decided * ODDS, (decided * (decided - 1) * ODDS * ODDS) / 2];
  return weights.slice(least, most + 1).reduce((sum, weight) => sum + weight, 0);
}
