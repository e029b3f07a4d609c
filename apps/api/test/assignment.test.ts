import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import { ALL_STARTS, expectedOutput } from "../../../packages/core/test/support";
import { createApp } from "../src/app";

const server = createApp().listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => server.close());

test.each(ALL_STARTS)("start %i,%i gives the expected bytes", async (row, col) => {
  const url = `http://127.0.0.1:${server.address().port}/v1/tours?start=${row},${col}`;
  expect(await (await fetch(url, { headers: { accept: "text/plain" } })).text()).toBe(expectedOutput(row, col));
});
