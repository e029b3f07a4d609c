import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/kt-api.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // Workspace packages cannot be installed from the packed root, so they are bundled.
  noExternal: [/^@kt\//],
});
