/** A grid has at least this many rows and columns, unless holes have left next to nothing of it. */
const MIN_LINES = 3;

/**
 * Groups paragraphs into tours. An empty line may part two tours or just two rows, so the contents decide:
 * a paragraph that mostly repeats the numbers or squares seen so far begins a new tour.
 */
export function splitTours<Item>(
  paragraphs: readonly Item[][],
  keysOf: (item: Item) => readonly number[],
  mayComeHome: boolean = true,
): Item[][] {
  if (paragraphs.length === 1) return splitLaps(paragraphs[0], keysOf);
  const tours: Item[][] = [];
  let seen = new Set<number>();
  for (const paragraph of paragraphs) {
    const keys = paragraph.flatMap(keysOf);
    const repeats = keys.filter((key) => seen.has(key)).length;
    // One last move is a closed tour coming home.
    const isHomecoming = mayComeHome && keys.length <= 2 && seen.size > 2;
    if (tours.length === 0 || (repeats > Math.min(keys.length, seen.size) / 2 && !isHomecoming)) {
      tours.push([]);
      seen = new Set();
    }
    for (const item of paragraph) tours[tours.length - 1].push(item);
    for (const key of keys) seen.add(key);
  }
  return tours;
}

/** Lists with nothing between them show only by visiting the same squares once each, lap after lap. */
function splitLaps<Item>(items: Item[], keysOf: (item: Item) => readonly number[]): Item[][] {
  if (items.some((item) => keysOf(item).length !== 1)) return [items];
  const distinct = (some: Item[]): number => new Set(some.flatMap(keysOf)).size;
  const lap = distinct(items);
  if (lap < 3 || lap === items.length || items.length % lap !== 0) return [items];
  const laps = Array.from({ length: items.length / lap }, (_, at) => items.slice(at * lap, (at + 1) * lap));
  return laps.every((each) => distinct(each) === lap) ? laps : [items];
}

/**
 * Cuts the rows, or the columns, of several grids apart. A grid ends where it last held every number from 1 to its
 * highest, before some number came again. The last piece is whatever is left, and need not be whole.
 */
export function splitWhereWhole<Item>(
  items: readonly Item[],
  movesIn: (item: Item) => readonly number[],
  isApart: (item: Item) => boolean = () => false,
): Item[][] {
  const moves = items.map(movesIn);
  const seenIn = new Int32Array(moves.reduce((sum, { length }) => sum + length, 1));
  const lastStart = moves.findLastIndex((numbers) => numbers.includes(1));
  const pieces: Item[][] = [];
  for (let from = 0; ; ) {
    let [at, distinct, highest, whole] = [from, 0, 0, from];
    let wholeAtGap = from;
    const stamp = pieces.length + 1;
    const isNew = (move: number): boolean => {
      const wasSeen = seenIn[move] === stamp;
      seenIn[move] = stamp;
      highest = Math.max(highest, move);
      return !wasSeen;
    };
    for (; at < items.length && moves[at].every(isNew); at++) {
      if (isApart(items[at])) wholeAtGap = whole === at ? at : from;
      distinct += moves[at].length;
      if (moves[at].length > 0 ? distinct === highest : whole === at && distinct > 0 && !isApart(items[at]))
        whole = at + 1;
    }
    // The next grid may happen to open with the very numbers that follow this one's last.
    if (wholeAtGap > from && at < items.length && !isApart(items[at])) whole = wholeAtGap;
    if (at === items.length || whole - from < MIN_LINES || lastStart < whole || items.length - whole < 2)
      return [...pieces, items.slice(from)];
    pieces.push(items.slice(from, whole));
    from = whole;
  }
}

export function splitBefore<Item>(items: readonly Item[], begins: (item: Item, at: number) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (begins(item, at) || runs.length === 0) runs.push([]);
    runs[runs.length - 1].push(item);
  }
  return runs;
}
