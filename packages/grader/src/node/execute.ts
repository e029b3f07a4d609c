// Runs one untrusted process under caps. Its output goes to files, so the kernel's file size limit caps it, and a
// child that outlives it holds no pipe open.
import { spawn } from "node:child_process";
import { closeSync, fstatSync, openSync, readSync, statfsSync, unlinkSync } from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import type { Ending } from "../judge/run";
import { GraderError } from "./errors";
import type { Sandbox } from "./sandbox";

export interface Job {
  command: readonly string[];
  /** The one folder that it may write, and where in there it starts. */
  scratch: string;
  folder: string;
  seconds: number;
  outputMegabytes: number;
  /** `address` is the tighter cap, but virtual machines and sanitizers reserve far more than they use. */
  memory: { cap: "address" | "data"; megabytes: number } | null;
  env?: Record<string, string>;
}

const MAX_BYTES_READ = 4 * 2 ** 20;

export async function execute(
  job: Job,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<{ output: string; ending: Ending }> {
  signal.throwIfAborted();
  const files = ["stdout", "stderr"].map((name) => openUnnamed(`${job.scratch}.${name}`));
  try {
    const { status, signalName, timedOut } = await runToEnd(job, sandbox, files, signal);
    signal.throwIfAborted();
    const cap = job.outputMegabytes * 2 ** 20;
    if (signalName === "SIGXFSZ" || files.some((file) => fstatSync(file).size >= cap)) {
      return { output: "", ending: { kind: "flooded", megabytes: job.outputMegabytes } };
    }
    if (timedOut || signalName === "SIGXCPU")
      return { output: "", ending: { kind: "timed-out", seconds: job.seconds } };
    // On a full disk a build fails and output is lost, through no fault of the student's.
    const { bavail, bsize } = statfsSync(dirname(job.scratch));
    if (bavail * bsize < MAX_BYTES_READ) throw new GraderError("There is no space left in the temporary folder.");
    const output = readStart(files[0], MAX_BYTES_READ);
    if (status === 0) return { output, ending: { kind: "finished" } };
    const stderr = readStart(files[1], 16_384).replaceAll(`${sandbox.enter(job.scratch, "").home}/`, "");
    return {
      output,
      ending: {
        kind: "failed",
        how: signalName ?? `exit status ${status}`,
        isSignal: signalName !== undefined,
        stderr,
      },
    };
  } finally {
    for (const file of files) closeSync(file);
  }
}

interface Exit {
  status: number | null;
  signalName: string | undefined;
  timedOut: boolean;
}

function runToEnd(job: Job, sandbox: Sandbox, files: number[], signal: AbortSignal): Promise<Exit> {
  const { prefix, home } = sandbox.enter(job.scratch, job.folder);
  const child = spawn("/bin/sh", ["-c", `${limits(job)}; exec "$@"`, "sh", ...prefix, ...job.command], {
    cwd: join(job.scratch, job.folder),
    env: { PATH: sandbox.path, HOME: home, TMPDIR: home, LC_ALL: "C", ...job.env },
    stdio: ["ignore", ...files],
    detached: true,
  });
  const killGroup = (): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group is already empty.
    }
  };
  let timedOut = false;
  // Waiting a turn lets an exit be seen first if it came while this thread was busy.
  const timer = setTimeout(
    () =>
      setImmediate(() => {
        timedOut = child.exitCode === null && child.signalCode === null;
        if (timedOut) killGroup();
      }),
    1000 * job.seconds,
  );
  signal.addEventListener("abort", killGroup);
  return new Promise<Exit>((resolve, reject) => {
    child.on("error", (error) => reject(new GraderError(`Cannot start a process: ${error.message}.`)));
    child.on("exit", (status, signalName) =>
      resolve({ status, signalName: signalName ?? signalInStatus(status), timedOut }),
    );
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", killGroup);
    killGroup();
  });
}

/** The processor limit ends a stray process even if kt itself is killed. */
function limits({ seconds, outputMegabytes, memory }: Job): string {
  const settings = ["-c 0", `-f ${outputMegabytes * 2048}`, `-t ${Math.ceil(4 * seconds) + 1}`];
  if (memory) settings.push(`${memory.cap === "address" ? "-v" : "-d"} ${memory.megabytes * 1024}`);
  return settings.map((setting) => `ulimit ${setting} 2>/dev/null`).join("; ");
}

/** Shells and bubblewrap report a signal as 128 plus its number. */
function signalInStatus(status: number | null): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => status === 128 + number)?.[0];
}

function openUnnamed(path: string): number {
  const file = openSync(path, "wx+");
  unlinkSync(path);
  return file;
}

function readStart(file: number, maxBytes: number): string {
  const buffer = Buffer.allocUnsafe(Math.min(fstatSync(file).size, maxBytes));
  return buffer.toString("utf8", 0, readSync(file, buffer, 0, buffer.length, 0));
}
