// Builds and judges a C++ submission, falling back on the course's driver where the student's fails.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type FindingCode, finding, headlineOf, type Judgement } from "../grade";
import { judge } from "../judge/judge";
import { excerpt } from "../text";
import { Unusable } from "./errors";
import type { Runner } from "./runner";
import type { Sources } from "./sources";
import { type Build, PROGRAM, type Toolchain } from "./toolchain";

export interface Workshop {
  toolchain: Toolchain;
  runner: Runner;
  sanitize: boolean;
}

/** The faults that a changed `main` can cause while the two functions are sound. */
const DRIVER_FAULTS: readonly FindingCode[] = [
  "build-failed",
  "crashed",
  "timed-out",
  "output-too-large",
  "no-tours",
  "wrong-start",
];

export function unbuilt({ message, evidence }: Unusable): Judgement {
  return {
    findings: [finding("build-failed", message, excerpt(evidence, 12))],
    moveOrder: null,
    coverage: 0,
    hasWholeOutput: false,
  };
}

export async function judgeCpp(
  scratch: string,
  own: Sources,
  template: Sources | undefined,
  workshop: Workshop,
): Promise<Judgement> {
  const buildWith = (driver: string | undefined): Build => ({
    sources: [...(driver ? [driver] : []), ...own.others],
    includeFolders: [...own.includeFolders, ...(template?.includeFolders ?? [])],
    sanitize: false,
  });
  if (!own.driver && !template?.driver)
    throw new Unusable("No file defines main().", "The course's main.cpp can be supplied with --template.");
  // Compared now, since the program may change its scratch folder when it runs.
  const drivers = [own.driver, template?.driver].map((file) => file && readFileSync(join(scratch, file), "latin1"));
  const first = await attempt(scratch, buildWith(own.driver ?? template?.driver), workshop);
  const fault = first.findings.find(({ code }) => DRIVER_FAULTS.includes(code));
  if (!fault || !own.driver || !template?.driver || drivers[0] === drivers[1] || own.others.length === 0) return first;

  const second = await attempt(scratch, buildWith(template.driver), workshop);
  const isBetter =
    second.coverage > first.coverage ||
    (second.coverage === first.coverage && second.findings.length < first.findings.length);
  if (!isBetter) return first;
  const changed = finding(
    "driver-changed",
    "The submitted main does not work, so the program was graded with the course's.",
    `With its own: ${headlineOf(fault)}`,
  );
  return { ...second, findings: [changed, ...second.findings] };
}

async function attempt(scratch: string, build: Build, { toolchain, runner, sanitize }: Workshop): Promise<Judgement> {
  const program = { command: [`./${PROGRAM}`], scratch, folder: "", isNative: true };
  try {
    await toolchain.build(scratch, build);
    const judgement = judge(await runner.runAll(program));
    if (!sanitize) return judgement;
    await toolchain.build(scratch, { ...build, sanitize });
    const report = await runner.findMemoryError(program);
    return report ? withMemoryError(judgement, report) : judgement;
  } catch (error) {
    if (error instanceof Unusable) return unbuilt(error);
    throw error;
  }
}

/** The report explains a crash if there was one, and otherwise stands for the crash that luck prevented. */
function withMemoryError(judgement: Judgement, report: string): Judgement {
  const crash =
    judgement.findings.find(({ code }) => code === "crashed") ??
    finding("crashed", "The program has a memory error, so its output depends on luck.");
  return {
    ...judgement,
    findings: [
      { ...crash, message: `${crash.message}\n${report}` },
      ...judgement.findings.filter((each) => each !== crash),
    ],
  };
}
