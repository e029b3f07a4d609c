import { countBits } from "../../support/bits";
import { Flag, Watched } from "./step";

/**
 * False if a pattern is sure to lead nowhere. A square with too few neighbours left must take a tip of the tour.
 * One with just enough needs them all, and no neighbour can be needed more often than it has edges to give.
 */
export function isViable(watched: Int32Array, ends: number, full: number): boolean {
  const hadTips = ~full & Flag.Tips;
  let tips = hadTips;
  for (let at = 0; tips !== 0 && at < watched.length; at += Watched.Words) {
    const bit = watched[at + Watched.Bit];
    if ((full & bit) !== 0 || spare(watched, at, ends, full) >= 0) continue;
    const mine = tips & watched[at + Watched.Tips];
    if (mine === 0) return false;
    tips ^= mine & -mine;
  }

  let once = 0;
  let twice = 0;
  for (let at = 0; at < watched.length; at += Watched.Words) {
    if ((full & watched[at + Watched.Bit]) !== 0) continue;
    const slack = spare(watched, at, ends, full);
    if (slack > 0 || (slack === 0 && (tips & watched[at + Watched.Tips]) !== 0)) continue;
    if (slack < ((hadTips & watched[at + Watched.Tips]) === 0 ? 0 : -1)) return false;
    const needed = watched[at + Watched.NearBits] & ~full;
    if ((needed & (twice | (once & ends))) !== 0) return false;
    twice |= once & needed;
    once |= needed;
  }
  return true;
}

/** The neighbours that a watched square has left, less the edges that it still needs. */
function spare(watched: Int32Array, at: number, ends: number, full: number): number {
  return (
    countBits(watched[at + Watched.NearBits] & ~full) +
    watched[at + Watched.Untouched] -
    ((ends & watched[at + Watched.Bit]) === 0 ? 2 : 1)
  );
}
