import { defineConfig } from "tsup";

// CommonJS starts faster than ES modules. `kt ROW COL` is a bundle of its own, so that it loads nothing else.
export default defineConfig({
  entry: { kt: "src/kt.ts", program: "src/program.ts", "count-worker": "../../packages/core/dist/count-worker.js" },
  shims: true,
  format: "cjs",
  target: "node20",
  clean: true,
  minify: true,
  noExternal: [/^[^.]/],
  external: ["./program.cjs"],
});
