import { setMaxListeners } from "node:events";
import { rename } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join, posix } from "node:path";
import pLimit from "p-limit";
import type { Grade, Judgement } from "../grade";
import { judge } from "../judge/judge";
import { DEFAULT_RUBRIC, mark, type Rubric } from "../rubric";
import { GraderError, Unusable } from "./errors";
import { folderItems, type Item } from "./items";
import { judgeCpp, unbuilt, type Workshop } from "./judge-cpp";
import { depthOf, SOURCE_FILE } from "./paths";
import { Runner } from "./runner";
import { findProgram, openSandbox, type SandboxMode } from "./sandbox";
import { withScratch } from "./scratch";
import { chooseSources, type Sources } from "./sources";
import type { Submission } from "./submission";
import { findCompiler, Toolchain } from "./toolchain";
import { MAX_FILES, Unpacker } from "./unpack";

export interface GraderOptions {
  rubric?: Rubric;
  /** A shell command that runs the program, in place of building C++. ROW and COL are added to it. */
  command?: string;
  /** The folder of the course's own files. */
  template?: string;
  sanitize?: boolean;
  sandbox?: SandboxMode;
  /** Seconds and megabytes for each run. */
  timeout?: number;
  memory?: number;
  jobs?: number;
  /** Paths that submissions must not see, beside the home and temporary folders. */
  secrets?: readonly string[];
  signal?: AbortSignal;
  warn(message: string): void;
  onGraded?(grade: Grade, index: number): void | Promise<void>;
}

interface Setting extends Workshop {
  command: string | undefined;
  template: Item[] | undefined;
}

/** Grades submissions in parallel. It settles only once every process has ended and every scratch folder is gone. */
export async function gradeAll(submissions: readonly Submission[], options: GraderOptions): Promise<Grade[]> {
  const { rubric = DEFAULT_RUBRIC, jobs = availableParallelism() } = options;
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const setting = await prepare(options, signal);
  const grades: Grade[] = [];
  await pLimit(jobs).map(submissions, async (submission, index) => {
    try {
      signal.throwIfAborted();
      const { judgement, notes } = await withScratch((scratch) => examine(submission, scratch, setting));
      // A copy, because an excerpt of a string keeps the whole of a program's output alive.
      grades[index] = structuredClone(mark(submission.name, judgement, rubric, notes));
      await options.onGraded?.(grades[index], index);
    } catch (error) {
      failure.abort(error);
    }
  });
  signal.throwIfAborted();
  return grades;
}

async function prepare(options: GraderOptions, signal: AbortSignal): Promise<Setting> {
  const { command, sanitize = false, timeout = 5, memory = 512 } = options;
  if (process.platform === "win32") throw new GraderError("Running submissions needs Linux, macOS or WSL.");
  const compiler = command === undefined ? findCompiler() : undefined;
  const tool = command === undefined ? compiler?.[0] : interpreterOf(command);
  const template = options.template === undefined ? undefined : await folderItems(options.template, MAX_FILES);
  if (template && command === undefined && !template.some((item) => SOURCE_FILE.test(item.name))) {
    throw new GraderError(`The template ${options.template} holds no C++ source file.`);
  }
  const sandbox = openSandbox(options.sandbox ?? "auto", tool, options.secrets ?? [], options.warn);
  const runner = new Runner({ seconds: timeout, megabytes: memory }, sandbox, signal);
  return { toolchain: new Toolchain(compiler, sandbox, signal), runner, sanitize, command, template };
}

/** The program that a command starts with, unless that is one of the submission's own files or a shell word. */
function interpreterOf(command: string): string | undefined {
  const [word] = command.trim().split(/\s+/);
  if (word === "") throw new GraderError("The command is empty.");
  if (!/^(\/|[\w.+-]+$)/.test(word) || ["cd", "exec", "."].includes(word)) return undefined;
  const program = findProgram(word);
  if (program) return program;
  throw new GraderError(
    `The command starts with ${word}, which is not installed. For a submission's own file, write ./${word}.`,
  );
}

async function examine(
  submission: Submission,
  scratch: string,
  setting: Setting,
): Promise<{ judgement: Judgement; notes: string[] }> {
  const unpacker = new Unpacker(scratch);
  try {
    await unpacker.add(await submission.list(), "submission");
    return { judgement: await buildAndJudge(submission, scratch, unpacker, setting), notes: unpacker.notes };
  } catch (error) {
    if (error instanceof Unusable) return { judgement: unbuilt(error), notes: unpacker.notes };
    throw error;
  }
}

async function buildAndJudge(
  { isBuilt }: Submission,
  scratch: string,
  { files, damage }: Unpacker,
  setting: Setting,
): Promise<Judgement> {
  const { command, runner } = setting;
  if (files.length === 0) throw damage ?? new Unusable("No files were handed in.");
  if (command !== undefined) {
    const folder = workingFolder(files, command);
    return judge(
      await runner.runAll({
        command: ["/bin/sh", "-c", `${command.trim()} "$@"`, "sh"],
        scratch,
        folder,
        isNative: false,
      }),
    );
  }
  if (isBuilt) return judge(await runner.runAll({ command: [`./${files[0]}`], scratch, folder: "", isNative: false }));

  if (!files.some((file) => SOURCE_FILE.test(file))) {
    throw (
      damage ??
      new Unusable("There is no C++ source file.", files.map((file) => file.replace("submission/", "")).join("\n"))
    );
  }
  const course = new Unpacker(scratch);
  await course.add(setting.template ?? [], "template");
  // The course's driver must see the student's header, so it is kept apart from the course's own.
  const template = setting.template && (await isolateDriver(scratch, chooseSources(scratch, course.files)));
  return judgeCpp(scratch, chooseSources(scratch, files), template, setting);
}

async function isolateDriver(scratch: string, template: Sources): Promise<Sources> {
  if (!template.driver) return template;
  const driver = "course-main.cpp";
  await rename(join(scratch, template.driver), join(scratch, driver));
  return { ...template, driver };
}

/** The shallowest folder that holds a file named in the command, or else any file. */
function workingFolder(files: readonly string[], command: string): string {
  const words = command.split(/[\s"']+/).map((word) => `/${posix.normalize(word)}`);
  const shallowFirst = files.toSorted((a, b) => depthOf(a) - depthOf(b));
  for (const file of shallowFirst) {
    const word = words.find((each) => file.endsWith(each));
    if (word) return file.slice(0, -word.length);
  }
  return posix.dirname(shallowFirst[0]);
}
