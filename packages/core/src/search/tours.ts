import { KtError, quote } from "../errors";
import { type Problem, type Query, resolveQuery } from "../query";
import type { Tour } from "../tour";
import { formatCursor, parseCursor } from "./cursor";
import { Slices } from "./slices";

/** The search in short slices, for callers that have a deadline, a slow reader or pages to serve. */
export class TourSearch {
  readonly #problem: Problem;
  readonly #slices: Slices;

  /** Starts at the beginning, or at a `cursor` from a search of the same query. */
  constructor(query: Query = {}, cursor?: string) {
    this.#problem = resolveQuery(query);
    this.#slices = new Slices(this.#problem, cursor === undefined ? undefined : parseCursor(this.#problem, cursor));
  }

  get done(): boolean {
    return this.#slices.place === null;
  }

  /** Where to go on from; `null` when done. */
  get cursor(): string | null {
    const { place } = this.#slices;
    return place && formatCursor(this.#problem, place);
  }

  /** Searches for a moment and gives the next tours: at most `maxTours`, and perhaps none. */
  next(maxTours: number = Number.POSITIVE_INFINITY): Tour[] {
    if (!(maxTours >= 0)) throw new KtError("invalid-option", `maxTours must be 0 or more, not ${quote(maxTours)}.`);
    return this.#slices.next(Math.floor(maxTours));
  }
}

/** Every tour of a query, lazily, in the order of the plain recursion. A bad query throws at once. */
export function tours(query: Query = {}): Generator<Tour, void, undefined> {
  return drain(new TourSearch(query));
}

function* drain(search: TourSearch): Generator<Tour, void, undefined> {
  // Batches grow, so that the first tour is never kept waiting for others.
  for (let batch = 1; !search.done; batch = Math.min(8 * batch, 512)) yield* search.next(batch);
}
