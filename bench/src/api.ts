import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import autocannon from "autocannon";
import { ENVIRONMENT, median, memoryOf, ROOT } from "./measure";
import { report } from "./report";

const ASSIGNMENT = "/v1/tours?start=3,3";
const WORKERS = 2;
const MIXED_REQUESTS = 100_000;

export async function benchApi(): Promise<void> {
  const children: ChildProcess[] = [];
  const serve = async (args: string[], input = ""): Promise<string> => {
    const child = spawn(process.execPath, args, { cwd: ROOT, env: ENVIRONMENT, stdio: ["pipe", "ignore", "pipe"] });
    children.push(child);
    child.stdin.end(input);
    return /http:\S+/.exec(String((await once(child.stderr, "data"))[0]))?.[0] ?? "";
  };
  const api = (flags: string): Promise<string> =>
    serve(["apps/api/dist/kt-api.js", ...`--host 127.0.0.1 --port 0 ${flags}`.split(" ")]);
  try {
    const url = await api(`--workers ${WORKERS}`);
    await compareRates(url, await serve(["bench/dist/bare-server.js"], await (await fetch(url + ASSIGNMENT)).text()));
    await watchMemory(url, children[0].pid);
    await measureUnderLoad(await api(`--workers ${WORKERS} --job-memory 6000 --timeout 60 --cache 0`));
  } finally {
    for (const child of children) child.kill();
  }
}

async function load(options: autocannon.Options): Promise<autocannon.Result> {
  const result = await autocannon(options);
  if (result.errors > 0 || result["5xx"] > 0)
    throw new Error(`${result.errors} errors and ${result["5xx"]} 5xx from ${options.url}`);
  return result;
}

async function compareRates(own: string, bare: string): Promise<void> {
  const rates: number[][] = [[], []];
  for (let round = 0; round < 5; round++) {
    for (const [at, url] of [own, bare].entries())
      rates[at].push((await load({ url: url + ASSIGNMENT, duration: 2 })).requests.average);
  }
  const [ownRate, bareRate] = rates.map(median);
  report(
    `GET ${ASSIGNMENT}: kt-api / bare Express`,
    ownRate / bareRate,
    "x",
    { atLeast: 0.8 },
    `${ownRate} / ${bareRate} a second`,
  );
}

/** The cache is off here, so that the assignment is worked out each time. */
async function measureUnderLoad(url: string): Promise<void> {
  const clients = new AbortController();
  let ended = 0;
  for (let worker = 0; worker < WORKERS; worker++) {
    fetch(`${url}/v1/count?size=8&closed=true`, { signal: clients.signal }).then(
      () => ended++,
      () => {},
    );
  }
  await setTimeout(1000);
  for (const path of [ASSIGNMENT, "/healthz"]) {
    const { latency } = await load({ url: url + path, duration: 5, connections: 4 });
    if (ended > 0) throw new Error("A heavy count ended before the measurement did.");
    report(`${path} with every worker busy, 99th percentile`, latency.p99, "ms", { atMost: 50 });
  }
  clients.abort();
}

async function watchMemory(url: string, pid: number | undefined): Promise<void> {
  let serial = 0;
  // Ever new addresses, so that the cache fills and turns over.
  const varying = (path: (serial: number) => string): autocannon.Request => ({
    setupRequest: (request) => ({ ...request, path: path(++serial) }),
  });
  const requests: autocannon.Request[] = [
    { path: ASSIGNMENT },
    varying((n) => `/v1/tours?start=${n % 5},${n % 3}&limit=${1 + (n % 9973)}`),
    varying((n) => `/v1/tour?size=${5 + (n % 23)}x${5 + (n % 29)}&start=${n % 5},${n % 3}`),
    varying((n) => `/v1/count?start=${n}`),
    { path: "/v1/count?size=3x10" },
    { method: "POST", path: "/v1/verify", body: "10 7 2 5\n1 4 11 8\n12 9 6 3" },
    { path: "/healthz" },
  ];
  const megabytes: number[] = [];
  for (let part = 0; part < 10; part++) {
    await load({ url, requests, amount: MIXED_REQUESTS / 10, sampleInt: 100 });
    megabytes.push(memoryOf(pid, "VmRSS"));
  }
  const growth = median(megabytes.slice(-3)) / median(megabytes.slice(1, 4));
  report(
    "memory over 100,000 mixed requests, late / early",
    growth,
    "x",
    { atMost: 1.1 },
    `${megabytes.map(Math.round).join(" ")} MB`,
  );
}
