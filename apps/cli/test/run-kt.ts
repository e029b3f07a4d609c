import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const KT = fileURLToPath(new URL("../dist/kt.cjs", import.meta.url));

/** Node reads extra certificates at every start, which triples the time of a short run. */
const { NODE_EXTRA_CA_CERTS: _, ...environment } = process.env;

export function start(command: string, args: string[], { input = "", env = {}, cwd = undefined } = {}) {
  const child = spawn(command, args, { env: { ...environment, ...env }, cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const ended = new Promise((resolve) => child.on("close", (status, signal) => resolve({ ...output, status, signal })));
  return { child, ended };
}

export const startKt = (args: string[], options = {}) => start(process.execPath, [KT, ...args], options);

/** Runs the built `kt`. A string is split at spaces. */
export const kt = (args: string | string[], options = {}) =>
  startKt(typeof args === "string" ? args.split(" ") : args, options).ended;

/** Runs a shell line in which `kt` is the built program. */
export const shell = (line: string, options = {}) =>
  start("bash", ["-c", `kt() { "$KT_NODE" "$KT_MAIN" "$@"; }; ${line}`], {
    ...options,
    env: { KT_NODE: process.execPath, KT_MAIN: KT, ...options.env },
  }).ended;

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "kt-test-")));
  return folders.at(-1);
}

export function expectRefusal(result, cause: RegExp, status = 2) {
  expect(result.stderr).toMatch(cause);
  expect(result.stderr).toMatch(/^kt: [^\n]+\n$/);
  expect(result.status).toBe(status);
}
