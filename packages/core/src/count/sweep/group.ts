// A group holds the states that share a pattern. Groups lie end to end in an array of 32-bit words:
//
//     [ends, full, states, limbs, each state's pairing…, each count's lowest 32 bits…, the next 32…]
//
// A pairing of more than 20 ends does not fit in a word. Its upper part then follows the counts, in a row of its own.
import { countBits } from "../../support/bits";

export enum Group {
  Ends,
  Full,
  States,
  Limbs,
  Header,
}

export const LIMB = 2 ** 32;
const MAX_ENDS_IN_A_WORD = 20;

function groupWords(ends: number, states: number, limbs: number): number {
  return Group.Header + states * (limbs + (countBits(ends) > MAX_ENDS_IN_A_WORD ? 2 : 1));
}

export function sizeOfGroup(words: Int32Array, group: number): number {
  return groupWords(words[group + Group.Ends], words[group + Group.States], words[group + Group.Limbs]);
}

export function pairingAt(words: Int32Array, group: number, state: number): number {
  const at = group + Group.Header + state;
  if (countBits(words[group + Group.Ends]) <= MAX_ENDS_IN_A_WORD) return words[at];
  return (words[at] >>> 0) + LIMB * words[at + words[group + Group.States] * (words[group + Group.Limbs] + 1)];
}

export function countAt(words: Int32Array, group: number, state: number): bigint {
  const states = words[group + Group.States];
  let count = 0n;
  for (let limb = words[group + Group.Limbs]; limb > 0; limb--)
    count = (count << 32n) + BigInt(words[group + Group.Header + limb * states + state] >>> 0);
  return count;
}

/** A group made from each pairing's count: slow, but with no limit on either. */
export function groupOf(ends: number, full: number, counts: ReadonlyMap<number, bigint>): Int32Array {
  let allBits = 0n;
  for (const count of counts.values()) allBits |= count;
  const limbs = Math.ceil(allBits.toString(16).length / 8);
  const words = new Int32Array(groupWords(ends, counts.size, limbs));
  words.set([ends, full, counts.size, limbs]);
  let at = Group.Header;
  for (const [pairing, count] of counts) {
    words[at] = pairing;
    for (let limb = 1, rest = count; limb <= limbs; limb++, rest >>= 32n)
      words[at + limb * counts.size] = Number(BigInt.asIntN(32, rest));
    if (countBits(ends) > MAX_ENDS_IN_A_WORD) words[at + (limbs + 1) * counts.size] = pairing / LIMB;
    at++;
  }
  return words;
}
