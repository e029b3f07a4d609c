import { type FindOptions, findTour, formatTour, streamTour, type Tour, type TourFormat } from "@kt/core";
import { FIND_FORMATS } from "../formats";
import { type QueryFlags, readQuery } from "../input";
import { reportNoTour } from "../no-tour";
import { checkWritable, emit } from "../output";
import { choosePictureFormat, emitPicture, type PictureFlags } from "../picture";

interface FindFlags extends QueryFlags, FindOptions, PictureFlags<(typeof FIND_FORMATS)[number]> {
  timeout: number;
}

export async function find(flags: FindFlags): Promise<void> {
  const { output, timeout, seed, symmetric, animate } = flags;
  const format = choosePictureFormat(flags, FIND_FORMATS);
  checkWritable(output);
  const result = findTour(await readQuery(flags), { timeout, seed, symmetric });
  if (result.status === "found") {
    if (format === "png") return emitPicture(formatTour(result.tour, "svg"), format, output);
    return emit(chunks(result.tour, format, animate), output);
  }
  await reportNoTour(result, `${timeout} s of search found no tour, and no proof that there is none.`, format, output);
}

function* chunks(tour: Tour, format: TourFormat, animate?: boolean): Generator<Uint8Array | string> {
  if (format === "json") yield '{"status":"found","tour":';
  yield* streamTour(tour, format, { animate });
  if (format !== "text") yield format === "json" ? "}\n" : "\n";
}
