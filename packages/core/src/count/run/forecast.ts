import type { Stage } from "../plan/plan";
import type { Memory } from "../sweep/memory";

/** The plan's guesses say little about a stage until there are this many bytes to scale them by. */
const TELLING_BYTES = 2 ** 22;
/** The further ahead a forecast looks, the more it may overshoot. This covers every board of docs/counting.md. */
const allowanceFor = (growth: number): number => 1.5 * growth ** 0.3;

/** Refuses a count that will clearly outgrow its memory, judging by the `bytes` that one stage has left. */
export function checkFit(stages: Stage[], finished: Stage, bytes: number, memory: Memory): void {
  const { words } = finished;
  if (bytes < TELLING_BYTES || words === 0) return;
  let peak = words;
  // The second half starts afresh, so this says nothing about it.
  for (let at = stages.indexOf(finished) + 1; stages[at]?.inputs.length === 1; at++)
    peak = Math.max(peak, stages[at].words);
  const atLeast = (bytes * (peak / words)) / allowanceFor(peak / words);
  if (atLeast > memory.account.cap) throw memory.exhausted(atLeast);
}
