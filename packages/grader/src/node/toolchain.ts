import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Ending } from "../judge/run";
import { excerpt } from "../text";
import { withCage } from "./cage";
import { GraderError, Unusable } from "./errors";
import { findProgram, type Sandbox } from "./sandbox";
import { withScratch } from "./scratch";

const FLAGS = ["-std=gnu++17", "-O2", "-w", "-pipe"];
const SANITIZING_FLAGS = [
  "-std=gnu++17",
  "-O1",
  "-w",
  "-pipe",
  "-g",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
];
const BUILD_SECONDS = 60;
const BUILD_MEGABYTES = 2048;
const SOUND_PROGRAM = '#include <iostream>\nint main() { std::cout << ""; }\n';

export const PROGRAM = "kt-program";

export interface Build {
  /** Paths within the scratch folder. */
  sources: readonly string[];
  includeFolders: readonly string[];
  sanitize: boolean;
}

/** `CXX`, which may carry flags of its own, or else the first C++ compiler on `PATH`. */
export function findCompiler(): string[] | undefined {
  const [name, ...flags] = process.env.CXX?.trim().split(/\s+/) ?? [];
  const program = name
    ? findProgram(name)
    : ["g++", "clang++", "c++"].map(findProgram).find((path) => path !== undefined);
  return program ? [program, ...flags] : undefined;
}

export class Toolchain {
  private readonly trials = new Map<boolean, Promise<void>>();

  constructor(
    private readonly compiler: readonly string[] | undefined,
    private readonly sandbox: Sandbox,
    private readonly signal: AbortSignal,
  ) {}

  /** Builds `PROGRAM` in the scratch folder. */
  async build(scratch: string, build: Build): Promise<void> {
    const ending = await this.compile(scratch, build);
    if (ending.kind === "finished") return;
    await this.checkSound(build.sanitize);
    if (ending.kind !== "failed")
      throw new Unusable(
        `The compiler went past its limit of ${ending.kind === "flooded" ? "output" : `${BUILD_SECONDS} s`}.`,
      );
    throw new Unusable(
      "The program does not compile.",
      ending.stderr.replace(/(\.\/)?submission\//g, "").replace(/\bcc\w{6}\.o\b/g, "object"),
    );
  }

  /** Before a student is blamed, the compiler must show that it can build a sound program. */
  private checkSound(sanitize: boolean): Promise<void> {
    const trial =
      this.trials.get(sanitize) ??
      withScratch(async (scratch) => {
        await writeFile(join(scratch, "sound.cpp"), SOUND_PROGRAM);
        const ending = await this.compile(scratch, { sources: ["sound.cpp"], includeFolders: [], sanitize });
        if (ending.kind === "finished") return;
        const said = ending.kind === "failed" ? excerpt(ending.stderr, 3) : "";
        throw new GraderError(
          `The compiler ${this.compiler?.[0]} cannot build even an empty program${said ? `:\n${said}` : "."}`,
        );
      });
    this.trials.set(sanitize, trial);
    return trial;
  }

  private async compile(scratch: string, { sources, includeFolders, sanitize }: Build): Promise<Ending> {
    if (!this.compiler) {
      const tried = process.env.CXX?.trim()
        ? `CXX is ${process.env.CXX}, which was not found`
        : "install g++ or set CXX";
      throw new GraderError(`There is no C++ compiler: ${tried}.`);
    }
    const paths = [...includeFolders.flatMap((folder) => ["-I", folder]), "-x", "c++", ...sources];
    const command = [...this.compiler, ...(sanitize ? SANITIZING_FLAGS : FLAGS), ...paths, "-o", PROGRAM];
    const job = {
      command,
      scratch,
      folder: "",
      seconds: BUILD_SECONDS,
      outputMegabytes: 64,
      memory: { cap: "address", megabytes: BUILD_MEGABYTES },
    } as const;
    const { ending } = await withCage(job, this.sandbox, this.signal, (run) => run([]));
    return ending;
  }
}
