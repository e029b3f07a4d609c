// Takes one run's output apart into boards, a total and whatever else it holds.
import { scanGrids } from "@kt/core";
import { answerFor, type KnownTour, recognise, SIDE } from "./answers";
import type { Run } from "./run";

export interface PrintedBoard {
  /** Counted from 1, even if the program counts from 0. */
  grid: number[][];
  /** Indices into `lines`. */
  lines: number[];
  tour: KnownTour | undefined;
}

export interface ReadRun extends Run {
  /** The output is right to the byte; `lines` is then left empty. */
  isExact: boolean;
  /** It ran to its end. An odd exit status is forgiven once the total is out. */
  isWhole: boolean;
  /** Each with its newline. */
  lines: string[];
  boards: PrintedBoard[];
  total: { value: number; line: number } | undefined;
}

export function readRun(run: Run): ReadRun {
  const { ending } = run;
  // How much a stopped program had printed depends on the machine, and marks must not.
  const wasStopped = ending.kind !== "finished" && ending.kind !== "failed";
  const output = wasStopped ? "" : run.output.replace(/^\ufeff/, "").replace(/\r{1,2}\n|\r/g, "\n");
  const answer = answerFor(run.start);
  const isExact = output === answer.text;
  const lines = isExact ? [] : (output.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const boards = isExact ? answer.tours.map((tour) => ({ grid: tour.grid, lines: [], tour })) : readBoards(output);
  const total = isExact ? { value: answer.tours.length, line: -1 } : findTotal(lines, boards);
  const isWhole = ending.kind === "finished" || (ending.kind === "failed" && !ending.isSignal && total !== undefined);
  return { ...run, output, isExact, isWhole, lines, boards, total };
}

export function readBoards(output: string): PrintedBoard[] {
  return scanGrids(output, SIDE).map(({ numbers, lines }) => {
    const tour = recognise(numbers) ?? recognise(numbers.map((row) => row.map((number) => number + 1)));
    return { grid: tour?.grid ?? numbers, lines: lines.map((line) => line - 1), tour };
  });
}

/** The line with the assignment's words; failing that, a line after the boards that looks like a total. */
function findTotal(lines: readonly string[], boards: readonly PrintedBoard[]): ReadRun["total"] {
  const lastBoardLine = boards.at(-1)?.lines.at(-1) ?? -1;
  const isLike = (text: string, at: number): boolean =>
    at > lastBoardLine &&
    text.length < 200 &&
    /\d/.test(text) &&
    /tour|total|solution|count|found|^\s*\d+\s*$/i.test(text);
  let line = lines.findLastIndex((text) => /number of tours\W{0,9}\d/i.test(text));
  if (line < 0) line = lines.findLastIndex(isLike);
  if (line < 0) return undefined;
  const text = lines[line].slice(0, 200).replace(/\(\d, ?\d\)|\dx\d/g, "");
  const value = /[:=]\s*(-?\d+)/.exec(text) ?? /(-?\d+)/.exec(text);
  return value ? { value: Number(value[1]), line } : undefined;
}

/** The distinct tours from the run's own start, in the order first printed. */
export function ownTours({ boards, start }: ReadRun): KnownTour[] {
  return [...new Set(boards.flatMap(({ tour }) => (tour?.start === start ? [tour] : [])))];
}
