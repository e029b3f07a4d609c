import { ListPrinter, TourSearch } from "@kt/core";
import { JSON_TYPE, NDJSON_TYPE, TEXT_TYPE } from "../contract/media-types";
import type { Answer, ToursJob } from "./jobs";

const MAX_PAGE_BYTES = 16 * 2 ** 20;
const MAX_PART_BYTES = 2 ** 19;
const TOURS_PER_SLICE = 512;
const MAX_LOOKS_AHEAD = 64;

/** A whole page of JSON, or the next part of a stream. It always searches a little, so its cursor always moves on. */
export function listPart({ query, format, limit, cursor, printed }: ToursJob, deadline: number): Answer {
  const isPage = format === "json";
  const search = new TourSearch(query, cursor);
  const printer = new ListPrinter(format, printed);
  const chunks: Uint8Array[] = [];
  let bytesLeft = isPage ? MAX_PAGE_BYTES : MAX_PART_BYTES;
  const wantsMore = (): boolean => !search.done && printer.count < limit && bytesLeft > 0;
  do {
    chunks.push(printer.print(search.next(Math.min(TOURS_PER_SLICE, limit - printer.count))));
    bytesLeft -= chunks[chunks.length - 1].length;
  } while (wantsMore() && Date.now() < deadline);

  if (isPage) {
    const isProvisional = wantsMore() || !lookAhead(search, deadline);
    return { body: Buffer.concat([...chunks, printer.finish(search.cursor)]), type: JSON_TYPE, isProvisional };
  }
  const type = format === "text" ? TEXT_TYPE : NDJSON_TYPE;
  const next = printer.count < limit ? search.cursor : null;
  if (next === null) return { body: Buffer.concat([...chunks, printer.finish()]), type };
  return { body: Buffer.concat(chunks), type, rest: { cursor: next, printed: printer.count } };
}

/** Searches on to the next tour, so that the last page can usually say that it is the last. False if time ran out. */
function lookAhead(search: TourSearch, deadline: number): boolean {
  for (let looks = 0, before: string | null = null; looks < MAX_LOOKS_AHEAD && search.cursor !== before; looks++) {
    before = search.cursor;
    search.next(0);
    if (search.cursor !== before && Date.now() >= deadline) return false;
  }
  return true;
}
