import { MAX_OUTPUT_MEGABYTES } from "../grade-output";
import { nameStart, placeOf, STARTS } from "../judge/answers";
import type { Run } from "../judge/run";
import { excerpt } from "../text";
import { execute, type Job } from "./execute";
import type { Sandbox } from "./sandbox";

export type Program = Pick<Job, "command" | "scratch" | "folder"> & { isNative: boolean };

const MAX_TIME_OUTS = 2;
const SANITIZER_SLOWDOWN = 5;

/** Runs programs from every start. */
export class Runner {
  constructor(
    private readonly limits: { seconds: number; megabytes: number },
    private readonly sandbox: Sandbox,
    private readonly signal: AbortSignal,
  ) {}

  async runAll(program: Program): Promise<Run[]> {
    const runs: Run[] = [];
    const memory = { cap: program.isNative ? "address" : "data", megabytes: this.limits.megabytes } as const;
    for (const start of STARTS) {
      const givenUp = runs.filter((run) => run.ending.kind === "timed-out").length >= MAX_TIME_OUTS;
      runs.push(
        givenUp ? { start, output: "", ending: { kind: "skipped" } } : await this.run(program, start, { memory }),
      );
    }
    return runs;
  }

  /** The first report of a program built with sanitizers, without the addresses that change from run to run. */
  async findMemoryError(program: Program): Promise<string | undefined> {
    const env = { ASAN_OPTIONS: `detect_leaks=0:hard_rss_limit_mb=${4 * this.limits.megabytes}` };
    for (const start of STARTS) {
      const { ending } = await this.run(program, start, {
        memory: null,
        env,
        seconds: SANITIZER_SLOWDOWN * this.limits.seconds,
      });
      if (ending.kind === "timed-out" || ending.kind === "flooded") break;
      const report =
        ending.kind === "failed" &&
        /^.*runtime error: .*|SUMMARY: AddressSanitizer.*|ERROR: AddressSanitizer: \S+/m.exec(
          ending.stderr.replace(/^=+\d+=+ERROR.*(?=[\s\S]*SUMMARY)/m, ""),
        );
      if (report)
        return `From start ${nameStart(start)}, the sanitizer says:\n${excerpt(report[0].replace(/0x[\da-f]+/g, "0x…").replace(/submission\//g, ""))}`;
    }
    return undefined;
  }

  private async run(
    { command, scratch, folder }: Program,
    start: number,
    caps: Pick<Job, "memory"> & Partial<Job>,
  ): Promise<Run> {
    const job = {
      command: [...command, ...placeOf(start).map(String)],
      scratch,
      folder,
      seconds: this.limits.seconds,
      outputMegabytes: MAX_OUTPUT_MEGABYTES,
      ...caps,
    };
    return { start, ...(await execute(job, this.sandbox, this.signal)) };
  }
}
