import { defineConfig, type Options } from "tsup";

// CommonJS starts faster than ES modules. `kt ROW COL` is a bundle of its own, so that it loads nothing else.
const shared: Options = { format: "cjs", target: "node20", noExternal: [/^[^.]/] };

export default defineConfig([
  { ...shared, entry: ["src/kt.ts"], external: ["./program.cjs"] },
  { ...shared, entry: ["src/program.ts"], splitting: true },
]);
