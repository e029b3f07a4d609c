import { type Report, TASKS, type Tasks } from "./tasks";

export type WorkerMessage = { progress: number } | { result: unknown } | { error: string };

const REPORT_MS = 100;

addEventListener("message", ({ data: { task, input } }: MessageEvent<{ task: keyof Tasks; input: never }>) => {
  const send = (message: WorkerMessage): void => postMessage(message);
  let reportedAt = Date.now();
  const report: Report = (progress) => {
    if (Date.now() - reportedAt < REPORT_MS) return;
    reportedAt = Date.now();
    send({ progress });
  };
  try {
    send({ result: TASKS[task](input, report) });
  } catch (error) {
    // Core words its advice for the command line; here the same things are fields.
    send({ error: (error as Error).message.replace(/--(size|start)\b/g, "the $1 field") });
  }
});
