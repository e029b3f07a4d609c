// A pattern is two masks over the frontier: the points that are loose `ends` (one edge), and those that are `full` (two).
// The lowest bits of `full` hold flags instead.

export enum Flag {
  /** One bit for each tip that is spoken for. */
  Tips = 0b11,
  /** Set while the number of odd edges is wrong. */
  Parity = 0b100,
  All = 0b111,
}

/** The bit of the point that joins an open tour's tips. The squares have the bits above it. */
export const OUTSIDE = 0b1000;
/** One more bit is needed for the square being swept. */
export const MAX_FRONTIER = 27;

/** Where each number about one square lies in `Step.watched`. */
export enum Watched {
  /** The square's own bit; 0 if nothing has touched it. */
  Bit,
  /** The bits of its neighbours on the frontier. */
  NearBits,
  /** How many more neighbours it has that nothing has touched. */
  Untouched,
  /** The tips that it may take. */
  Tips,
  /** How many numbers each square has. */
  Words,
}

/** Choosing among some edges of one square. */
export interface Step {
  bit: number;
  /** Whether these are its last edges, so that it must be full afterwards, and leaves the frontier. */
  retires: boolean;
  /** The bit at the far end of each edge. */
  partners: number[];
  /** For each edge, the flags that choosing it turns over. */
  toggles: number[];
  /** The tips that an edge to the outside may stand for; 0 if it is a fixed tip's. */
  tips: number;
  /** How many times choosing no edge counts: 0 for a fixed tip, and 2 for an edge that the other half has too. */
  skips: number;
  /** By the position of a bit: the bits that come before it in the numbering of loose ends. */
  before: number[];
  /** For each square that may run short of neighbours, the numbers that `Watched` names. */
  watched: number[];
  /** Every bit in use if no square is still untouched, so that the loop may close; otherwise -1. */
  lastBits: number;
}
