import { kt, ROOT, race, run, type Settings } from "./measure";
import { report, reportAgainstPeer } from "./report";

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
  for (const [flags, diagrams] of settings.heavy ? REACH : []) {
    const { ms, megabytes, stdout } = await run(kt(`count ${flags} --max-memory 8G --format json`), "keep");
    if (diagrams && JSON.parse(stdout).diagrams !== diagrams) throw new Error(`count ${flags} gave ${stdout}`);
    report(`count ${flags}${diagrams ? ", as published" : ""}`, ms / 1000, "s", { atMost: 600 });
    report(`count ${flags}, peak memory`, megabytes, "MB", { atMost: 8192 });
  }
}
