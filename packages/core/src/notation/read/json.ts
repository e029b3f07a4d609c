// JSON objects that hold tours: kt's own json and ndjson, and others with a field such as "board", "path" or "moves".

import type { Pair } from "../../model/pair";
import { KtError } from "../../support/errors";
import { quote } from "../../support/wording";
import { FREE, HOLE } from "./entries";
import { likeness } from "./likeness";
import { fromPairs } from "./lists";
import { fromEntries } from "./numbered-grid";
import { type ParsedTour, type ReadHints, unreadable } from "./reading";

type ReadText = (text: string, hints: ReadHints) => ParsedTour[];

/** At the start of a line, or after a caption, a comment or an equals sign. */
const OPENING = /(?<=^[ \t]{0,80}|[=:/] ?)(?:\[\s{0,80}){0,4}\{\s{0,80}"/m;
const TOUR_FIELDS = ["tours", "tour", "solutions", "solution", "grid", "board", "path", "moves", "squares"];

/** `null` if the text is not JSON with objects in it; plain nested lists are read like those of any other language. */
export function readJson(text: string, hints: ReadHints, readText: ReadText): ParsedTour[] | null {
  const start = text.search(OPENING);
  if (start < 0) return null;
  const { documents, rest } = documentsIn(text, start);
  const toursIn = (value: unknown): ParsedTour[] => {
    if (Array.isArray(value) && value.length > 0 && value.every((item) => pairOf(item))) {
      return [
        fromPairs(
          value.map((item) => pairOf(item) as Pair),
          hints,
        ),
      ];
    }
    if (Array.isArray(value) && value.flat().some(isObject)) return value.flatMap(toursIn);
    if (!isObject(value)) return readText(typeof value === "string" ? value : JSON.stringify(value), hints);
    if (Array.isArray(value.grid)) return [fromTourObject(value.grid, value.path, hints)];
    const field = TOUR_FIELDS.find((name) => name in value);
    if (field !== undefined) return toursIn(value[field]);
    if (documents.length === 1 && value === documents[0]) return [];
    throw unreadable(`${quote(value)} holds no tour.`);
  };
  // The words round the JSON are passed over, but a tour among them is not.
  const others = /\d/.test(rest) ? toursAmongWords(rest, hints, readText) : [];
  return [...toursIn(documents.length === 1 ? documents[0] : documents), ...others];
}

/** Every JSON value that stands in a text, and the text that is left. */
function documentsIn(text: string, first: number): { documents: unknown[]; rest: string } {
  try {
    return { documents: [JSON.parse(text)], rest: "" };
  } catch {}
  const documents: unknown[] = [];
  const rest: string[] = [];
  const opening = new RegExp(OPENING, "gm");
  let end = 0;
  for (let start: number | undefined = first; start !== undefined; start = opening.exec(text)?.index) {
    rest.push(text.slice(end, start));
    end = opening.lastIndex = endOfValue(text, start);
    try {
      documents.push(JSON.parse(text.slice(start, end)));
    } catch (error) {
      const line = text.slice(0, start).split("\n").length;
      throw unreadable(
        `The JSON is damaged: ${(error as Error).message.replace(/\p{C}/gu, " ")}. It starts on line ${line}.`,
      );
    }
  }
  return { documents, rest: [...rest, text.slice(end)].join("\n") };
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  let isQuoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isQuoted && character === "\\") at++;
    else if (character === '"') isQuoted = !isQuoted;
    else if (!isQuoted && (character === "[" || character === "{")) depth++;
    else if (!isQuoted && (character === "]" || character === "}") && --depth === 0) return at + 1;
  }
  return text.length;
}

function toursAmongWords(text: string, hints: ReadHints, readText: ReadText): ParsedTour[] {
  try {
    return readText(text, hints).filter((tour) => tour.path.length > 4 && likeness([tour]) > 0.5);
  } catch (error) {
    if (error instanceof KtError && error.code !== "too-large") return [];
    throw error;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function pairOf(value: unknown): Pair | null {
  if (!isObject(value)) return null;
  const pair = [value.row ?? value.y, value.col ?? value.column ?? value.x];
  return isPair(pair) ? pair : null;
}

function isPair(value: unknown): value is Pair {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);
}

/** A tour in kt's own shape. A path given beside the grid is kept as it is, for the checker to compare. */
export function fromTourObject(grid: unknown, path: unknown, hints: ReadHints): ParsedTour {
  if (path !== undefined && !(Array.isArray(path) && path.length > 0 && path.every(isPair))) {
    throw unreadable('"path" must be a list of [row, col] pairs.');
  }
  if (grid === undefined && path) return fromPairs(path, hints.board?.holes.size ? hints : {});
  if (
    !Array.isArray(grid) ||
    !grid[0]?.length ||
    !grid.every((row) => Array.isArray(row) && row.length === grid[0].length)
  ) {
    throw unreadable('"grid" must be a list of rows of equal length.');
  }
  const entryOf = (value: unknown): number => {
    if (value === null) return HOLE;
    if (Number.isSafeInteger(value) && (value as number) >= FREE) return value as number;
    throw unreadable(`${quote(value)} in "grid" is not a move number or null.`);
  };
  const tour = fromEntries(
    grid.map((row: unknown[]) => row.map(entryOf)),
    hints,
  );
  return path ? { ...tour, path } : tour;
}
