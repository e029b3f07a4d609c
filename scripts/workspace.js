// Behind every npm script: gets pnpm if there is none, installs, builds, then does the task.
// Plain JavaScript, because it runs before anything is installed.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const tools = join(root, ".tools");
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [task, ...args] = process.argv.slice(2);

/** npm's settings for this run that would misdirect or silence a nested install. */
const LEAKED = /^(path|npm_config_(loglevel|global|prefix|local_prefix|location|omit|dry_run|json))$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name))),
  PATH: [join(tools, "node_modules/.bin"), join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  KT_INSIDE_WORKSPACE_SCRIPT: "1",
  TURBO_TELEMETRY_DISABLED: "1",
};

/**
 * Runs a fixed command line and exits if it fails. Set-up talks on stderr, so that stdout holds only results.
 * @param {string} command
 * @param {{ cwd?: string, output?: "stdout" | "stderr" | "on-failure" }} [options]
 * @returns {void}
 */
function run(command, { cwd = root, output = "stderr" } = {}) {
  const sink = output === "on-failure" ? "pipe" : output === "stdout" ? 1 : 2;
  const result = spawnSync(command, { cwd, env, shell: true, stdio: ["ignore", sink, sink === 1 ? 2 : sink] });
  if (result.status === 0) return;
  console.error(`${result.stdout ?? ""}${result.stderr ?? ""}Failed: ${command}`);
  process.exit(result.status ?? 1);
}

/**
 * Uses the pnpm on PATH if it is recent enough to read the lock file, and otherwise puts the pinned one in `.tools`.
 * @returns {void}
 */
function getPnpm() {
  const found = spawnSync("pnpm --version", { cwd: root, env, shell: true, encoding: "utf8" }).stdout;
  if (Number.parseInt(found, 10) >= Number.parseInt(manifest.packageManager.split("@")[1], 10)) return;
  mkdirSync(tools, { recursive: true });
  writeFileSync(join(tools, "package.json"), '{ "private": true }\n');
  run(`npm install --no-audit --no-fund --no-package-lock ${manifest.packageManager}`, { cwd: tools });
}

/** @returns {void} */
function install() {
  const stamp = join(root, "node_modules/.kt-installed");
  const wanted = createHash("sha256")
    .update(root + manifest.packageManager + readFileSync(join(root, "pnpm-lock.yaml"), "utf8"))
    .digest("hex");
  const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
  if (isCurrent && existsSync(join(tools, "node_modules"))) return;
  getPnpm();
  if (isCurrent) return;
  run("pnpm install --frozen-lockfile --prod=false --config.confirmModulesPurge=false");
  writeFileSync(stamp, wanted);
}

/**
 * @param {string} [only] a package to build, with what it depends on
 * @returns {void}
 */
function build(only) {
  install();
  run(`turbo run build ${only ? `--filter=${only}` : ""}`, { output: "on-failure" });
}

/**
 * Hands the terminal to a built program, in the folder where the user typed the command.
 * @param {string} file
 * @returns {void}
 */
function launch(file) {
  const child = spawn(process.execPath, [join(root, file), ...args], { cwd: process.env.INIT_CWD, stdio: "inherit" });
  process.on("SIGINT", () => child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  child.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
}

const TESTS = "vitest run --config scripts/vitest.config.js";

/** @type {Record<string, () => void>} */
const tasks = {
  build,
  start() {
    build("@kt/cli");
    launch(manifest.bin.kt);
  },
  serve() {
    build("@kt/api");
    launch(manifest.bin["kt-api"]);
  },
  bench() {
    build();
    launch("bench/dist/main.js");
  },
  test() {
    build();
    run(TESTS, { output: "stdout" });
  },
  coverage() {
    Object.assign(env, { KT_SOURCE_MAPS: "1" });
    build();
    rmSync(join(root, "coverage"), { recursive: true, force: true });
    Object.assign(env, { NODE_V8_COVERAGE: join(root, "coverage/built") });
    run(`${TESTS} --coverage --project "!web" --testTimeout=300000`);
    Object.assign(env, { NODE_V8_COVERAGE: undefined });
    run("node scripts/coverage.js", { output: "stdout" });
  },
  check() {
    install();
    run("biome ci --error-on-warnings . && tsc -p scripts && turbo run typecheck", { output: "stdout" });
  },
  prepare() {
    // pnpm's own install runs `prepare` too, and must not start another.
    const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/") && process.env.npm_command === "install";
    if (!process.env.KT_INSIDE_WORKSPACE_SCRIPT && !underPnpm) build();
  },
};
tasks[task]();
