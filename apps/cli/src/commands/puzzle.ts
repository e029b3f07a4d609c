import { type FindOptions, formatBoard, makePuzzle } from "@kt/core";
import { PUZZLE_FORMATS } from "../formats";
import { type QueryFlags, readQuery } from "../input";
import { reportNoTour } from "../no-tour";
import { checkWritable, emit, type OutputFlags } from "../output";
import { choosePictureFormat, emitPicture } from "../picture";

type PuzzleFlags = QueryFlags & FindOptions & OutputFlags<(typeof PUZZLE_FORMATS)[number]>;

export async function puzzle(flags: PuzzleFlags): Promise<void> {
  const { output, timeout, seed, symmetric } = flags;
  const format = choosePictureFormat(flags, PUZZLE_FORMATS);
  checkWritable(output);
  const result = makePuzzle(await readQuery(flags), { timeout, seed, symmetric });
  if (result.status !== "found")
    return reportNoTour(result, `the puzzle was not finished in ${timeout} s.`, format, output);
  if (format === "svg" || format === "png") return emitPicture(formatBoard(result.board, "svg"), format, output);
  await emit([format === "json" ? `${JSON.stringify(result)}\n` : formatBoard(result.board)], output);
}
