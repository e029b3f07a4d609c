// The same few wirings recur for every group of every step, so their results are kept: one table per wiring, filled
// in as pairings turn up. Threads share the tables without locks, since two that race write the same value.

import { type Memory, Region } from "./memory";
import { endsBefore, pairingCount, WIRINGS } from "./pairings";

/** With 16 ends a table would take 8 MB and be hardly used. */
const MAX_ENDS_TABLED = 14;

export const UNTABLED = -1;

export class WiringTables {
  /** The first `WIRINGS` words give each table's offset; entry p of a table is `~rewire(wiring, p)`, or 0. */
  readonly words: Int32Array;
  private readonly region: Region;
  private used = WIRINGS;

  constructor(memory: Memory, maxEnds: number) {
    let needed = WIRINGS;
    for (let ends = 0; ends <= Math.min(maxEnds, MAX_ENDS_TABLED); ends += 2)
      needed += 2 * (ends + 2) ** 2 * (pairingCount(ends) + 1);
    this.region = new Region(memory, 1);
    this.words = this.region.reserve(needed);
  }

  prepare(wiring: number): void {
    if (this.words[wiring] !== 0) return;
    const size = pairingCount(endsBefore(wiring)) + 1;
    if (endsBefore(wiring) > MAX_ENDS_TABLED || this.used + size > this.words.length) {
      this.words[wiring] = UNTABLED;
      return;
    }
    this.words[wiring] = this.used;
    this.used += size;
    this.region.use(this.used);
  }
}
