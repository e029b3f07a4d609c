import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { kt, ROOT, race, run, type Settings } from "./measure";
import { report, reportAgainstPeer, reportRatio } from "./report";

const LUSCHNY_SET = `
const { countTours } = require(${JSON.stringify(`${ROOT}packages/core/dist/index.cjs`)});
for (let rows = 3; rows <= 12; rows++) {
  for (let cols = 3; cols <= 12 && rows * cols <= 40; cols++) console.log(countTours({ size: { rows, cols } }));
}`;

/** With the published diagrams, where there are any: OEIS A308131, A306281, A389760, A193054 and A001230. */
const REACH = [
  ["--size 3x1000"],
  ["--size 4x100"],
  ["--size 5x100"],
  ["--size 6x10", "143827657320448"],
  ["--size 6x50 --closed"],
  ["--size 7x10 --closed", "1250063279938854"],
  ["--size 7", "82787609160"],
  ["--size 7x8", "20666425060328"],
  ["--size 8 --closed", "13267364410532"],
  ["--size 8x9 --closed", "7112881119092574"],
  ["--size 8 --start a1"],
  ["--size 8", "9795914085489952"],
];

/** How many times faster than 0.1.0 each count should be, and how often to run it. */
const AGAINST_RELEASE: [flags: string, atLeast: number, rounds: number][] = [
  ["--size 3x10", 1, 9],
  ["--size 6 --closed", 1, 9],
  ["--size 6", 1, 9],
  ["--size 6 --per-start", 1, 5],
  ["--size 4x100", 1, 5],
  ["--size 3x1000", 1, 5],
  ["--size 7x8 --closed", 2.5, 5],
  ["--size 7", 2.5, 3],
  ["--size 8 --closed", 2.5, 1],
];

export async function benchCount(settings: Settings): Promise<void> {
  await reportAgainstPeer("6x6", kt("count --size 6"), "dynahamp-6x6", 10, settings);
  await reportAgainstPeer("6x6", kt("count --size 6"), "luschny-6x6", 1, settings);
  await reportAgainstPeer("6x8 closed", kt("count --size 6x8 --closed"), "dynaham-6x8", 5, settings);
  await reportAgainstPeer("7x8 closed", kt("count --size 7x8 --closed"), "dynaham-7x8", 5, settings, 1);
  await reportAgainstPeer(
    "sides 3 to 12, up to 40 squares",
    [process.execPath, "-e", LUSCHNY_SET],
    "luschny-all",
    10,
    settings,
    1,
  );
  for (const length of [50, 100, 200, 400]) {
    const [ms] = await race(1, kt(`count --size 5x${length} --closed`));
    report(`5x${length} closed, per column`, ms / length, "ms");
  }
  await againstRelease(settings);
  await onThreadsAndDisk(settings);
  for (const [flags, diagrams] of settings.heavy ? REACH : []) {
    const { ms, megabytes, stdout } = await run(kt(`count ${flags} --max-memory 8G --format json`), "keep");
    if (diagrams && JSON.parse(stdout).diagrams !== diagrams) throw new Error(`count ${flags} gave ${stdout}`);
    report(`count ${flags}${diagrams ? ", as published" : ""}`, ms / 1000, "s", { atMost: 1200 });
    report(`count ${flags}, peak memory`, megabytes, "MB", { atMost: flags === "--size 8 --closed" ? 2560 : 8192 });
  }
}

async function againstRelease({ peers, heavy }: Settings): Promise<void> {
  const release = peers["kt-0.1.0"];
  if (!release) return console.log("To compare with the first release, give --peer kt-0.1.0=COMMAND.");
  for (const [flags, atLeast, rounds] of AGAINST_RELEASE.filter(([, , rounds]) => heavy || rounds > 1)) {
    const [ours, theirs] = await race(rounds, kt(`count ${flags}`).join(" "), `${release} count ${flags}`);
    reportRatio(`${flags}: 0.1.0 / kt`, theirs, ours, { atLeast });
  }
}

async function onThreadsAndDisk({ heavy }: Settings): Promise<void> {
  for (const flags of ["--size 7x8 --closed", "--size 7", ...(heavy ? ["--size 8 --closed"] : [])]) {
    const [alone, shared] = [1, 2].map((threads) => kt(`count ${flags} --threads ${threads}`));
    const [one, two, pair] = await race(3, alone, shared, `${alone.join(" ")} & ${alone.join(" ")}; wait`);
    reportRatio(`${flags}: one thread / two`, one, two, { atLeast: 1.8 });
    // Two counts side by side share nothing, so this is the most that the machine's second core gives.
    reportRatio(`${flags}: two counts in turn / side by side`, 2 * one, pair);
  }
  const folder = mkdtempSync(join(tmpdir(), "kt-bench-"));
  try {
    // Each run needs a folder of its own, or it would only read the last one's result.
    const onDisk = `${kt("count --size 7 --max-memory 200M --work").join(" ")} "${folder}/$$"`;
    const [inMemory, spilled] = await race(3, kt("count --size 7"), onDisk);
    reportRatio("--size 7: on disk in 200M / in memory", spilled, inMemory, { atMost: 3 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
