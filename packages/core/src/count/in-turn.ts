/** Counts for one item after another, and yields the share done of them all. */
export function* inTurn<Item, Result>(
  items: readonly Item[],
  count: (item: Item) => Generator<number, Result>,
): Generator<number, Result[]> {
  const results: Result[] = [];
  for (const [done, item] of items.entries())
    results.push(yield* within(done / items.length, (done + 1) / items.length, count(item)));
  return results;
}

/** Runs a count that is one part of a larger one. */
export function* within<Result>(
  from: number,
  to: number,
  counting: Generator<number, Result>,
): Generator<number, Result> {
  let step = counting.next();
  for (; !step.done; step = counting.next()) yield from + (to - from) * step.value;
  yield to;
  return step.value;
}
