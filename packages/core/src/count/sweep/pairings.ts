// A pairing says which loose ends belong to the same path. The ends are numbered in the order of their bits, and a
// pairing of them is one number, in mixed radix: the first end's mate among the others, then the next free end's.
import { countBits, lowestBit } from "../../bits";

export const MAX_ENDS = 18;

/** How sweeping a square changes the pairing. Each concerns two places, `i` and `j`, in the list of ends. */
export enum Change {
  /** End i leaves, and its path now ends at place j of the new list. */
  Move,
  /** A new path ends at places i < j of the new list. */
  Add,
  /** Ends i < j are joined, and leave. */
  Join,
  Keep,
}

/** A change and the number of ends before it, in one number. */
export function wiring(change: Change, ends: number, i: number, j: number): number {
  return (change << 14) | ((ends / 2) << 10) | (i << 5) | j;
}

export const WIRINGS = 1 << 16;

export function changeOf(wiring: number): Change {
  return wiring >> 14;
}

export function endsBefore(wiring: number): number {
  return 2 * ((wiring >> 10) & 15);
}

/** (ends - 1) * (ends - 3) * … * 1 */
export function pairingCount(ends: number): number {
  return ends <= 2 ? 1 : (ends - 1) * pairingCount(ends - 2);
}

const mates = new Int8Array(MAX_ENDS + 2);
const rewired = new Int8Array(MAX_ENDS + 2);

/** Pairings are numbered from 1. Gives 0 if the change would close a loop while other paths remain. */
export function rewire(wiring: number, pairing: number): number {
  const change = changeOf(wiring);
  if (change === Change.Keep) return pairing;
  const ends = endsBefore(wiring);
  const i = (wiring >> 5) & 31;
  const j = wiring & 31;
  decode(pairing - 1, ends);
  if (change === Change.Join) {
    if (mates[i] === j) return ends === 2 ? 1 : 0;
    mates[mates[i]] = mates[j];
    mates[mates[j]] = mates[i];
  }
  for (let end = 0; end < ends; end++) {
    if (change !== Change.Join || (end !== i && end !== j))
      rewired[newPlace(change, end, i, j)] = newPlace(change, mates[end], i, j);
  }
  if (change === Change.Add) {
    rewired[i] = j;
    rewired[j] = i;
  }
  return 1 + encode(change === Change.Add ? ends + 2 : change === Change.Join ? ends - 2 : ends);
}

function newPlace(change: Change, end: number, i: number, j: number): number {
  if (change === Change.Join) return end - (end > i ? 1 : 0) - (end > j ? 1 : 0);
  if (change === Change.Move && end === i) return j;
  const place = change === Change.Move ? end - (end > i ? 1 : 0) : end + (end >= i ? 1 : 0);
  return place >= j ? place + 1 : place;
}

function decode(number: number, ends: number): void {
  let rest = number;
  for (let free = (1 << ends) - 1, choices = ends - 1; choices > 0; choices -= 2) {
    const first = lowestBit(free);
    free &= free - 1;
    let others = free;
    for (let skip = rest % choices; skip > 0; skip--) others &= others - 1;
    rest = (rest / choices) | 0;
    const mate = lowestBit(others);
    free ^= 1 << mate;
    mates[first] = mate;
    mates[mate] = first;
  }
}

function encode(ends: number): number {
  let number = 0;
  for (let free = (1 << ends) - 1, choices = ends - 1, weight = 1; choices > 0; weight *= choices, choices -= 2) {
    const mateBit = 1 << rewired[lowestBit(free)];
    free &= free - 1;
    number += weight * countBits(free & (mateBit - 1));
    free ^= mateBit;
  }
  return number;
}
