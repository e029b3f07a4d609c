import { writeSync } from "node:fs";
import { attempt, codeOf } from "./failure";

export const STDOUT = 1;

/** Blocks until all is written: a slow reader slows the search, and nothing piles up in memory. */
export function writeAll(descriptor: number, data: Uint8Array | string, name = "the output"): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  attempt(`write ${name}`, () => {
    for (let written = 0; written < bytes.length; ) {
      try {
        written += writeSync(descriptor, bytes, written);
      } catch (error) {
        if (codeOf(error) !== "EAGAIN") throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      }
    }
  });
}
