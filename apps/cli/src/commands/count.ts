import { type Count, countToJson } from "@kt/core";
import { countTours, type ThreadedCountOptions } from "@kt/core/node";
import { codeOf, Failure, GAVE_UP } from "../failure";
import { REPORT_FORMATS } from "../formats";
import { type QueryFlags, readQuery } from "../input";
import { interruptibly } from "../interrupt";
import { checkWritable, chooseFormat, emit, type OutputFlags } from "../output";
import { ProgressBar } from "../progress";

interface CountFlags
  extends QueryFlags,
    OutputFlags<"text" | "json">,
    Pick<ThreadedCountOptions, "perStart" | "threads" | "maxMemory" | "timeout"> {}

export async function count(flags: CountFlags): Promise<void> {
  const { perStart, threads, maxMemory, timeout, output } = flags;
  const format = chooseFormat(flags, REPORT_FORMATS);
  checkWritable(output);
  const query = await readQuery(flags);
  const bar = new ProgressBar();
  const began = Date.now();
  const onProgress: ThreadedCountOptions["onProgress"] = ({ fraction, bytes }) =>
    bar.update(
      fraction,
      `${Math.floor(100 * fraction)}%, ${Math.round(bytes / 2 ** 20)} MiB, ${Math.round((Date.now() - began) / 1000)} s`,
    );
  const counted = await interruptibly((signal) =>
    countTours(query, { perStart, threads, maxMemory, timeout, signal, onProgress }).finally(() => bar.clear()),
  ).catch((error: Error) => {
    throw codeOf(error) === "memory-limit"
      ? new Failure(`${error.message} --max-memory sets the cap.`, GAVE_UP)
      : error;
  });
  await emit(
    [format === "json" ? `${JSON.stringify(countToJson(counted))}\n` : describe(counted, flags.closed === true)],
    output,
  );
}

function describe({ tours, diagrams, perStart }: Count, closed: boolean): string {
  const lines: string[] = [];
  if (perStart) {
    const cells = perStart.map((row) => row.map((each) => String(each ?? "#")));
    const width = cells.flat().reduce((widest, cell) => Math.max(widest, cell.length), 4);
    lines.push("Tours from each square:", ...cells.map((row) => row.map((cell) => cell.padStart(width)).join(" ")), "");
  }
  lines.push(
    `Tours:    ${tours}  (${closed ? "closed; each start and direction" : "open or closed; each direction"} counted, as kt list prints them)`,
  );
  if (diagrams !== null) {
    lines.push(
      `Diagrams: ${diagrams}  (${closed ? "start and direction" : "direction"} ignored, as in most published tables)`,
    );
  }
  return `${lines.join("\n")}\n`;
}
