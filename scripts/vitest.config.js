// Every package's tests in one run. Files are dealt out one by one, so that no core waits for a slow package.
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";

const PACKAGES = ["packages/core", "packages/grader", "apps/cli", "apps/api", "apps/web", "compat", "docs"];

export default {
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    // Many tests wait for a process or a clock.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: PACKAGES.map((folder) => ({
      root: fileURLToPath(new URL(`../${folder}`, import.meta.url)),
      test: {
        name: folder.split("/").at(-1),
        testTimeout: 90_000,
        // Vitest's own loader slows the built packages' hot loops, but its coverage is right only for what it loads.
        server: { deps: { external: process.env.KT_SOURCE_MAPS ? [] : [/\/dist\//] } },
      },
    })),
    coverage: {
      include: ["{packages/*,apps/cli,apps/api}/src/**", "packages/*/dist/*.js"],
      reporter: ["json"],
      reportsDirectory: "coverage/source",
    },
  },
};
