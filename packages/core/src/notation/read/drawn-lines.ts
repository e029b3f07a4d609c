// Turns the lines of a drawn board into lines that read like the rows of a grid.
import { KtError } from "../../support/errors";
import { plural } from "../../support/wording";
import { type Marks, readEntries, tokensOf } from "./entries";
import { checkNesting, isFrame, isSizeLine, unwrapLists } from "./rows";

/** The marks that may stand with nothing between them, for use within a character class. */
function marksClass(holeMarks: string = ""): string {
  return `.#xX_*·■█\\-${holeMarks.replace(/[^\p{L}]/gu, (mark) => (mark === " " ? "" : `\\u{${mark.codePointAt(0)?.toString(16)}}`))}`;
}

function rowPattern(holeMarks?: string): RegExp {
  return new RegExp(`^[${marksClass(holeMarks)}\\dsS ]+$`, "u");
}

/** The rows of a square board that one line of code holds as one string; `null` for any other text. */
export function foldString(text: string, holeMarks?: string): string | null {
  const [before, string, after, ...more] = text.trim().split(/["']/);
  if (after === undefined || more.length > 0 || text.trim().includes("\n")) return null;
  if (!/[=(]/.test(before) || !rowPattern(holeMarks).test(string)) return null;
  const words = string.trim().split(" ");
  const separator = words.length > 1 && words.every((word) => /^(\d+|.)$/u.test(word)) ? " " : "";
  const squares = separator ? words : [...string];
  const side = Math.sqrt(squares.length);
  // A number after the string is likely to be its width.
  const isOtherWidth = (after.match(/\b\d+\b/g) ?? []).some((number) => Number(number) !== side);
  if (side < 3) return null;
  if (Number.isInteger(side) && !isOtherWidth) {
    const rowAt = (row: number): string => squares.slice(row * side, (row + 1) * side).join(separator);
    return Array.from({ length: side }, (_, row) => rowAt(row)).join("\n");
  }
  if (separator) return null;
  throw new KtError(
    "invalid-board",
    `The board is one string of ${plural(squares.length, "square")}, and its rows cannot be told apart. Give each a line of its own.`,
  );
}

/** Takes the rows out of their brackets. */
export function unwrappedLines(text: string): string[] {
  const unwrapped =
    checkNesting(text) > 1
      ? unwrapLists(text)
      : text.replace(/^\s*\[\s*["'].*/s, (list) => list.replace(/(?<=["'] ?),\s*|,\s*(?=["'])/g, "\n"));
  return unwrapped.split("\n");
}

/** Takes the rows out of their quotes; `null` if they have none. */
function unquotedLines(text: string, isRow: RegExp): string[] | null {
  // One string may run over all the rows.
  if (/^[^"]*= ?"[^"\n]+\n[^"]*("[^"]*)?$/.test(text))
    return text
      .split('"')[1]
      .split("\n")
      .map((line) => line.trim());
  const lines = text.split("\n");
  const quoted = lines.map((line) =>
    Array.from(line.matchAll(/"([^"]*)"|'([^']*)'/g), (match) => match[1] ?? match[2]),
  );
  const strings = quoted.flat();
  const areRows =
    strings.length > 1 &&
    strings.every((string) => string.length >= 2 && isRow.test(string)) &&
    !strings.every((string) => /^[1-9]\d*$/.test(string));
  if (!areRows) return null;
  return lines.flatMap((line, at) =>
    quoted[at].length > 0 ? quoted[at].map(withoutQuotes) : [/^[^.#\d]*$/.test(line) ? "" : line],
  );
}

/** Takes the rows out of their quotes or brackets, and writes a lettered start as 1. */
export function drawnLines(text: string, holeMarks?: string): string[] {
  const isRow = rowPattern(holeMarks);
  const bare = text.replace(/^(?:[^\n"'`]{0,80}[=(:] ?)?(?:"{3}|'{3}|`(?!`))|(?:"{3}|'{3}|(?<!`)`)\W{0,3}$/gm, "");
  const lines = unquotedLines(bare, isRow) ?? unwrappedLines(bare);
  const starts = lines.filter(
    (line) => /s/i.test(line) && isRow.test(line.replace(/[,;|\t]/g, " ")) && line.trim().length > 1,
  );
  const isStart = starts.length === 1 && starts[0].match(/s/gi)?.length === 1 && !/s/i.test(holeMarks ?? "");
  return isStart ? lines.map((line) => (line === starts[0] ? line.replace(/s/i, "1") : line)) : lines;
}

/** The different marks that a drawing uses, outside its titles and frames. */
export function marksIn(lines: readonly string[], holeMarks?: string): string[] {
  const isRow = new RegExp(`^[${marksClass(holeMarks)}\\d?]+$`, "u");
  const found = new Set<string>();
  for (const line of lines) {
    const tokens = isFrame(line) || isSizeLine(line) ? [] : tokensOf(line);
    if (!tokens.every((token) => isRow.test(token))) continue;
    for (const token of tokens)
      for (const mark of /^\d+\.0*$/.test(token) ? "" : token.replace(/-?\b[1-9]\d*\b|[1-9]/g, "")) found.add(mark);
  }
  return [...found];
}

/** If no row has a separator, each mark is a square, and so is each run of digits that does not start with 0. */
export function spreadCompactRows(lines: string[], marks: Marks): string[] {
  const mark = marksClass(marks.holeMarks);
  // One run of marks, perhaps in quotes or a frame, or after a label.
  const compact = new RegExp(
    `^[\\s|"'[]*(?:\\d+[\\s|]+(?=\\d*[${mark}][${mark}\\d]{2}))?(?!\\d+x\\d+\\s*$)([${mark}\\d]+)[\\s|"',\\]]*$`,
    "u",
  );
  const runs = lines.map((line) => compact.exec(line)?.[1]);
  const isSeparated = (line: string, at: number): boolean =>
    runs[at] === undefined && readEntries(line, marks)?.worded === false;
  const square = /[01]/.test(marks.holeMarks ?? "") ? /./gu : /[1-9]\d*|./gu;
  return lines.some(isSeparated) ? lines : lines.map((line, at) => runs[at]?.match(square)?.join(" ") ?? line);
}

/** Each character as a square, blanks too, and `100` as a start and two more. `null` if the rows are not like that. */
export function spreadByCharacter(lines: readonly string[], { holeMarks }: Marks): string[] | null {
  const compact = new RegExp(`^[${marksClass(holeMarks)}\\d ]+$`, "u");
  const isRow = lines.map((line) => compact.test(line) && line.trim() !== "" && !/^\s*\d+ ?x ?\d+\s*$/.test(line));
  const rows = lines.filter((_, at) => isRow[at]);
  const runs = rows.flatMap((row) => row.trim().split(/ +/));
  const isRunOfSquares = (run: string): boolean => run.length >= 3 && !/^[1-9]\d*$/.test(run);
  if (!runs.some(isRunOfSquares) || runs.some((run) => /[1-9][1-9]|[2-9]0/.test(run) && !holeMarks?.includes("0")))
    return null;
  const width = rows.reduce((widest, row) => Math.max(widest, row.trimEnd().length), 0);
  return lines.map((line, at) => (isRow[at] ? `|${[...line.trimEnd().padEnd(width)].join("|")}|` : line));
}

/** A row such as `0x0` keeps them, or it would pass for a size. */
function withoutQuotes(row: string): string {
  return /^\d+x\d+$/i.test(row) ? `"${row}"` : row;
}
