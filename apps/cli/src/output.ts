import { closeSync, openSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { attempt, Failure } from "./failure";
import { onInterrupt } from "./interrupt";
import { STDOUT, writeAll } from "./write-all";

export interface OutputFlags<Format extends string> {
  format?: Format;
  output?: string;
}

type Chunks = Iterable<Uint8Array | string>;

const FORMAT_BY_ENDING: Record<string, string> = {
  ".json": "json",
  ".ndjson": "ndjson",
  ".jsonl": "ndjson",
  ".moves": "moves",
  ".svg": "svg",
  ".csv": "csv",
  ".xml": "junit",
};

/** `--format`, or else what the ending of `-o` says, or else text. */
export function chooseFormat<Format extends string>(flags: OutputFlags<Format>, formats: readonly Format[]): Format {
  const ending = extname(flags.output ?? "").toLowerCase();
  const format = flags.format ?? ((FORMAT_BY_ENDING[ending] ?? "text") as Format);
  if (formats.includes(format)) return format;
  throw new Failure(`This command cannot write a ${ending} file. Its formats are ${formats.join(", ")}.`);
}

/** Fails now for a file that could not be written later, so that no long job is lost to a mistyped path. */
export function checkWritable(file: string | undefined): void {
  if (file === undefined || file === "-") return;
  attempt(`write ${file}`, () => {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Failure(`Cannot write ${file}: it is a folder.`);
    if (existing && !existing.isFile()) return;
    closeSync(openSync(draftOf(file), "wx"));
    rmSync(draftOf(file));
  });
}

/** Writes to stdout, or to a file that appears whole or not at all. */
export async function emit(chunks: Chunks, file?: string): Promise<void> {
  if (file === undefined || file === "-") {
    for (const chunk of chunks) writeAll(STDOUT, chunk);
    return;
  }
  const action = `write ${file}`;
  const existing = attempt(action, () => statSync(file, { throwIfNoEntry: false }));
  // A device or a named pipe is written to, never replaced.
  if (existing && !existing.isFile())
    return pour(
      chunks,
      attempt(action, () => openSync(file, "w")),
      file,
    );

  const target = existing ? realpathSync(file) : file;
  const draft = draftOf(target);
  const discard = (): void => rmSync(draft, { force: true });
  const release = onInterrupt(discard);
  try {
    await pour(
      chunks,
      attempt(action, () => openSync(draft, "wx", existing?.mode)),
      file,
    );
    attempt(action, () => renameSync(draft, target));
  } finally {
    discard();
    release();
  }
}

function draftOf(file: string): string {
  return join(dirname(file), `.${basename(file).slice(0, 60)}.${process.pid}.part`);
}

async function pour(chunks: Chunks, descriptor: number, file: string): Promise<void> {
  try {
    for (const chunk of chunks) {
      writeAll(descriptor, chunk, file);
      await setImmediate(); // lets Ctrl-C through
    }
  } finally {
    attempt(`write ${file}`, () => closeSync(descriptor));
  }
}
