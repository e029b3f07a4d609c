import { countBits } from "../../bits";
import { type Step, TIP_BITS } from "./frontier";

/**
 * False if a pattern is sure to lead nowhere. A square with too few neighbours left must take a tip of the tour.
 * One with just enough needs them all, and no neighbour can be needed more often than it has edges to give.
 */
export function isViable({ watched, lapsedTips }: Step, ends: number, full: number): boolean {
  if ((ends & lapsedTips) !== 0) return false;
  let tips = ends & TIP_BITS;
  for (let at = 0; tips !== 0 && at < watched.length; at += 4) {
    const bit = watched[at];
    if ((full & bit) !== 0 || spare(watched, at, ends, full) >= 0) continue;
    const mine = tips & watched[at + 3];
    if (mine === 0) return false;
    tips ^= mine & -mine;
  }

  const hadTips = ends & TIP_BITS;
  let once = 0;
  let twice = 0;
  for (let at = 0; at < watched.length; at += 4) {
    if ((full & watched[at]) !== 0) continue;
    const slack = spare(watched, at, ends, full);
    if (slack > 0 || (slack === 0 && (tips & watched[at + 3]) !== 0)) continue;
    if (slack < ((hadTips & watched[at + 3]) === 0 ? 0 : -1)) return false;
    const needed = watched[at + 1] & ~full;
    if ((needed & (twice | (once & ends))) !== 0) return false;
    twice |= once & needed;
    once |= needed;
  }
  return true;
}

/** The neighbours that a watched square has left, less the edges that it still needs. */
function spare(watched: Int32Array, at: number, ends: number, full: number): number {
  return countBits(watched[at + 1] & ~full) + watched[at + 2] - ((ends & watched[at]) === 0 ? 2 : 1);
}
