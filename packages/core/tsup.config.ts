import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    node: "src/node.ts",
    internal: "src/internal.ts",
    "count-worker": "src/count/machine/count-worker.ts",
  },
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { entry: ["src/index.ts", "src/node.ts", "src/internal.ts"] },
  shims: true,
  clean: true,
  sourcemap: process.env.KT_SOURCE_MAPS !== undefined,
});
