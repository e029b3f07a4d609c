import { countToJson, countTours, findTour, formatTour, KtError, parseSize, type Query, verifyTour } from "@kt/core";
import { gradeOutput } from "@kt/grader";
import { JSON_TYPE, SVG_TYPE } from "../contract/media-types";
import type { Answer, Job, Reply, Task } from "./jobs";
import { listPart } from "./list-part";

const MAX_FIND_SQUARES = 1_000_000;
const TRIAL_MS = 25;
/** Work that grows with its input cannot be stopped halfway, so a trial goes by size. */
const SMALL_TEXT = 65_536;
const SMALL_AREA = 10_000;
const ASSIGNMENT_AREA = 25;

export default function work({ job, deadline, memoryBytes, isTrial }: Task): Reply {
  try {
    const query = "query" in job ? job.query : job.kind === "verify" ? job.options : {};
    const area = areaOf(query);
    if (job.kind === "find" && area > MAX_FIND_SQUARES) {
      throw new KtError("too-large", "The board is past the limit of 1,000,000 squares for finding a tour over HTTP.");
    }
    const isAssignment = query.board === undefined && area <= ASSIGNMENT_AREA;
    if (isTrial && (area > SMALL_AREA || lengthOf(job) + (query.board?.length ?? 0) > SMALL_TEXT)) return "heavy";
    if (!isTrial || isAssignment) return answer(job, deadline, memoryBytes);
    return trial(job, memoryBytes);
  } catch (error) {
    if (error instanceof KtError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}

function trial(job: Job, memoryBytes: number): Reply {
  try {
    const result = answer(job, Date.now() + TRIAL_MS, memoryBytes);
    return result.isProvisional ? "heavy" : result;
  } catch (error) {
    if (error instanceof KtError && error.code === "time-limit") return "heavy";
    throw error;
  }
}

function answer(job: Job, deadline: number, maxMemory: number): Answer {
  const timeout = Math.max(deadline - Date.now(), 1) / 1000;
  const json = (value: unknown): Answer => ({ body: Buffer.from(`${JSON.stringify(value)}\n`), type: JSON_TYPE });
  switch (job.kind) {
    case "tours":
      return listPart(job, deadline);
    case "count":
      return json(countToJson(countTours(job.query, { perStart: job.perStart, timeout, maxMemory })));
    case "verify":
      return json(verifyTour(job.text, job.options));
    case "grade":
      return json({ submissions: [gradeOutput(job.output, { start: job.start })] });
    case "find": {
      const result = findTour(job.query, { timeout });
      if (result.status !== "found") return { ...json(result), isProvisional: result.status === "undecided" };
      if (job.asPicture) return { body: Buffer.from(`${formatTour(result.tour, "svg")}\n`), type: SVG_TYPE };
      return { body: Buffer.from(`{"status":"found","tour":${formatTour(result.tour, "json")}}\n`), type: JSON_TYPE };
    }
  }
}

function areaOf({ size = 5 }: Query): number {
  const { rows, cols } = parseSize(size);
  return rows * cols;
}

function lengthOf(job: Job): number {
  return job.kind === "verify" ? job.text.length : job.kind === "grade" ? job.output.length : 0;
}
