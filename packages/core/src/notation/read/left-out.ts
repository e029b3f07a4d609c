// A garbled row passes for a title, and the grid then has a row too few. These tell such a line from a real title.
import { quote } from "../../support/wording";
import { isWord, type Marks, tokensOf } from "./entries";
import { doubt, type ParsedTour, type ReadHints } from "./reading";
import { isFrame, notAnEntry, type Row } from "./rows";

/** The numbers of the lines that lie among these rows, or touch them, and are not among them. */
export function linesAround(lines: readonly string[], rows: readonly Row[]): number[] {
  const beyond = (line: number, step: number): number =>
    isFrame(lines[line + step - 1] ?? "") ? line + 2 * step : line + step;
  const [first, last] = [beyond(rows[0].line, -1), beyond(rows[rows.length - 1].line, 1)];
  const used = new Set(rows.map(({ line }) => line));
  const around: number[] = [];
  for (let line = Math.max(first, 1); line <= Math.min(last, lines.length); line++)
    if (!used.has(line)) around.push(line);
  return around;
}

/** As many short words as a row has squares, and not the letters that label the columns. */
export function isRowOfLetters(tokens: readonly string[], width: number, marks: Marks): boolean {
  const letters = tokens.join("").toLowerCase();
  const isLabels = [letters, [...letters].reverse().join("")].some((run) => /^ab|^([a-z])[01]\1[12]/.test(run));
  return (
    width > 2 &&
    tokens.length === width &&
    !isLabels &&
    tokens.every((token) => token.length <= 2) &&
    tokens.some((token) => isWord(token, marks))
  );
}

export function doubtLinesLeftOut(
  lines: readonly string[],
  rows: readonly Row[],
  tour: ParsedTour,
  hints: ReadHints,
): void {
  const { size, grid, path } = tour;
  let written: Set<number> | undefined;
  for (const line of linesAround(lines, rows)) {
    const text = lines[line - 1];
    const tokens = tokensOf(text.slice(text.lastIndexOf(":") + 1));
    const words = tokens.filter((token) => isWord(token, hints));
    if (words.length === 0) continue;
    if (isRowOfLetters(tokens, size.cols, hints))
      doubt(hints, `Line ${line}, ${quote(text.trim())}, is not a row of the grid.`);
    if (2 * words.length > tokens.length) continue;
    written ??= new Set(rows.flatMap(({ entries }) => entries));
    const numbers = tokens.map(Number).filter((number) => number > 0 && number <= (size.rows + 2) * size.cols);
    const lacking = numbers.filter((number) => !written?.has(number));
    // Holes could hide the loss of the last moves.
    const goesOn = lacking.includes(path.length + 1) && grid.some((row) => row.includes(null));
    if (lacking.length > numbers.length / 2) doubt(hints, notAnEntry(line, words[0]), goesOn);
  }
}
