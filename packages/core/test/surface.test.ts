import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Every export is a promise, so any change shows in review. Accept one with `vitest run -u`.
test("the published declarations match their snapshot", async () => {
  const declarations = readFileSync(new URL("../dist/index.d.ts", import.meta.url), "utf8");
  await expect(declarations.replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "")).toMatchFileSnapshot("data/surface.txt");
});
