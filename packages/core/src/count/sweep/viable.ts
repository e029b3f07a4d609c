import { countBits } from "../../support/bits";
import { Flag, Watched } from "./step";

/** Where the squares with no neighbour to spare lie in `watched`, each doubled, and odd if it is one short. */
const tight = new Int32Array(512);

/**
 * False if a pattern is sure to lead nowhere. A square with too few neighbours left must take a tip of the tour.
 * One with just enough needs them all, and no neighbour can be needed more often than it has edges to give.
 */
export function isViable(watched: Int32Array, ends: number, full: number): boolean {
  let tips = ~full & Flag.Tips;
  let listed = 0;
  for (let at = 0; at < watched.length; at += Watched.Words) {
    const bit = watched[at + Watched.Bit];
    const neighbours = countBits(watched[at + Watched.NearBits] & ~full) + watched[at + Watched.Untouched];
    const spare = neighbours - ((ends & bit) === 0 ? 2 : 1);
    if (spare > 0 || (full & bit) !== 0) continue;
    if (spare < 0) {
      const mine = tips & watched[at + Watched.Tips];
      if (mine === 0 || spare < -1) return false;
      tips ^= mine & -mine;
    }
    tight[listed++] = 2 * at - spare;
  }

  let once = 0;
  let twice = 0;
  for (let index = 0; index < listed; index++) {
    const at = tight[index] >> 1;
    if ((tight[index] & 1) === 0 && (tips & watched[at + Watched.Tips]) !== 0) continue;
    const needed = watched[at + Watched.NearBits] & ~full;
    if ((needed & (twice | (once & ends))) !== 0) return false;
    twice |= once & needed;
    once |= needed;
  }
  return true;
}
