// The same few wirings recur for every group of every step, so their results are kept: one table per wiring, filled
// in as pairings turn up. Threads share the tables without locks, since two that race write the same value.
//
// The first `WIRINGS` words give each table's offset. Entry p of a table is `~rewire(wiring, p)`, or 0 if not yet known.
import type { Memory } from "./memory";
import { endsBefore, pairingCount, rewire, WIRINGS } from "./pairings";

/** With 16 ends a table would take 8 MB and be hardly used. */
const MAX_ENDS_TABLED = 14;
/** A wiring that finds no room is worked out each time, which is slower but as right. */
const SHARE_OF_MEMORY = 1 / 4;
/** The word that counts the words in use. */
const USED = WIRINGS;

export const UNTABLED = -1;

export function newWiringTables(memory: Memory, maxEnds: number): Int32Array {
  let wanted = 0;
  for (let ends = 0; ends <= Math.min(maxEnds, MAX_ENDS_TABLED); ends += 2)
    wanted += 2 * (ends + 1) ** 2 * (pairingCount(ends) + 1);
  const words = USED + 1 + Math.min(wanted, Math.floor((SHARE_OF_MEMORY * memory.account.cap) / 4));
  return memory.allocate(words, true).fill(USED + 1, USED, USED + 1);
}

export function tableOf(tables: Int32Array, wiring: number): number {
  return tables[wiring] || open(tables, wiring);
}

function open(tables: Int32Array, wiring: number): number {
  const size = pairingCount(endsBefore(wiring)) + 1;
  const isWorthIt = endsBefore(wiring) <= MAX_ENDS_TABLED && tables[USED] + size <= tables.length;
  const offset = isWorthIt ? Atomics.add(tables, USED, size) : tables.length;
  Atomics.compareExchange(tables, wiring, 0, offset + size <= tables.length ? offset : UNTABLED);
  return tables[wiring];
}

export function lookUp(tables: Int32Array, table: number, wiring: number, pairing: number): number {
  if (table === UNTABLED) return rewire(wiring, pairing) | 0;
  const known = tables[table + pairing];
  if (known !== 0) return ~known;
  const rewired = rewire(wiring, pairing) | 0;
  tables[table + pairing] = ~rewired;
  return rewired;
}
