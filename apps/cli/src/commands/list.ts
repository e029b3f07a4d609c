import { type ListFormat, ListPrinter, TourSearch } from "@kt/core";
import { Failure, GAVE_UP } from "../failure";
import { LIST_FORMATS } from "../formats";
import { type QueryFlags, readQuery } from "../input";
import { chooseFormat, emit, type OutputFlags } from "../output";

interface ListFlags extends QueryFlags, OutputFlags<ListFormat> {
  limit?: number;
  timeout?: number;
}

export async function list(flags: ListFlags): Promise<void> {
  const printer = new ListPrinter(chooseFormat(flags, LIST_FORMATS));
  const search = new TourSearch(await readQuery(flags));
  await emit(chunks(search, printer, flags), flags.output);
}

function* chunks(search: TourSearch, printer: ListPrinter, flags: ListFlags): Generator<Uint8Array> {
  const { limit = Infinity, timeout = Infinity, output } = flags;
  const deadline = Date.now() + 1000 * timeout;
  while (!search.done && printer.count < limit) {
    if (Date.now() >= deadline) {
      yield printer.abandon();
      const outcome = output === undefined ? "the list is not complete" : `${output} was not written`;
      throw new Failure(`Gave up after ${timeout} s and ${printer.count} tours; ${outcome}.`, GAVE_UP);
    }
    yield printer.print(search.next(limit - printer.count));
  }
  yield printer.finish();
}
