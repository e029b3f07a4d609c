// Where the two halves meet. A pattern of the first half has just one partner in the second: the one with the same
// loose ends, that is full wherever the first is empty. Both are filed under the first half's pattern. Of the patterns
// that a symmetry takes to one another, only the least is kept, and it counts for them all.
import { lowestBit } from "../../support/bits";
import { Flag } from "./step";

export interface Meeting {
  /** The frontier, in the first half's bits. */
  bits: number;
  /** For each position in the second half's masks, the first half's bit for the same square. */
  across: number[];
  /** The first half's bits, in the order in which each half numbers its ends. */
  orders: [number[], number[]];
  /** As `across`, for each symmetry, within the first half. */
  symmetries: { images: number[]; swaps: boolean }[];
}

/** Which half a group stands for. In the join's buckets these take the place of the tips' flags. */
export enum Role {
  First = 1,
  Second = 2,
}

function mapBits(images: number[], mask: number): number {
  let mapped = 0;
  for (let rest = mask & ~Flag.All; rest !== 0; rest &= rest - 1) mapped |= images[lowestBit(rest)];
  return mapped;
}

export function filedEnds({ across }: Meeting, role: Role, ends: number): number {
  return role === Role.First ? ends : mapBits(across, ends);
}

export function filedFull({ bits, across }: Meeting, role: Role, ends: number, full: number): number {
  return role === Role.First ? full & ~Flag.Tips : (bits & ~mapBits(across, ends | full)) | (full & Flag.Parity);
}

/** How many patterns a filed one counts for; 0 if another counts for it. */
export function weightOf({ bits, symmetries }: Meeting, ends: number, full: number): number {
  let unmoved = 1;
  for (const { images, swaps } of symmetries) {
    const order =
      mapBits(images, ends) - ends || mapBits(images, swaps ? bits & ~(ends | full) : full) - (full & ~Flag.All);
    if (order < 0) return 0;
    if (order === 0) unmoved++;
  }
  return (1 + symmetries.length) / unmoved;
}

/** Those of the given roles in which the join needs a pattern. */
export function rolesNeeded(meeting: Meeting, roles: number, ends: number, full: number): number {
  let needed = 0;
  for (let role = Role.First; role <= Role.Second; role++) {
    if ((roles & role) === 0) continue;
    if (weightOf(meeting, filedEnds(meeting, role, ends), filedFull(meeting, role, ends, full)) > 0) needed |= role;
  }
  return needed;
}
