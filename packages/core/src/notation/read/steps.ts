// A table or a log with one step a line, in any words: `3 | d3 | c1`, or `move 3: from (0, 3) to (2, 2)`. The tour is
// the column whose entries are a knight's move apart. Any other column that tells of the same squares must agree.
import { isKnightMove, type Pair } from "../../model/pair";
import { quote } from "../../support/wording";
import { alsoAssuming } from "./assumptions";
import { fromSquares, squaresOn } from "./chess";
import { areWhole } from "./likeness";
import { fromPairs, keyOf } from "./lists";
import { beginsAt, doubt, type ParsedTour, type ReadHints } from "./reading";
import { splitBefore, splitTours } from "./split-tours";

interface Line {
  number: number;
  text: string;
  numbers: number[];
  /** Its chess squares, or else each two of its numbers that stand together. */
  squares: Pair[];
}

const MAX_COLUMNS = 16;

export function readSteps(texts: readonly string[], notation: "moves" | "pairs", hints: ReadHints): ParsedTour[] {
  if (texts.length < 3) return [];
  const lines = texts.map((text, at): Line => {
    const numbers = (text.match(notation === "moves" ? /\b\d+\b/g : /(?:(?<![\w-])-)?\d+/g) ?? []).map(Number);
    const squares =
      notation === "moves" ? squaresOn(text) : numbers.slice(1).map((col, left): Pair => [numbers[left], col]);
    return { number: at + 1, text, numbers, squares };
  });
  const columns = commonest(lines.map(({ squares }) => squares.length).filter((count) => count > 0));
  const steps = lines.filter(({ squares }) => squares.length === columns);
  if (steps.length < 3 || columns > MAX_COLUMNS) return [];
  beginsAt(hints, steps[0].number);
  const paragraphs = splitBefore(steps, ({ number }, at) => number - 1 !== steps[at - 1]?.number);
  const whole = bestColumn(steps);
  const tables =
    paragraphs.length === 1 ? paragraphs : splitTours(paragraphs, ({ squares }) => [keyOf(squares[whole])]);
  return tables.map((table) => {
    const toTour = (path: Pair[]): ParsedTour =>
      alsoAssuming(notation === "moves" ? fromSquares(path, hints) : fromPairs(path, hints), { code: "steps" });
    const path = pathThrough(table, hints);
    doubtOddLines(table, lines, hints);
    // The start or the end may have a line of its own.
    const start = squareBeside(lines[table[0].number - 2], path, 0);
    const end = squareBeside(lines[table[table.length - 1].number], path, path.length - 1);
    const tour = toTour(path);
    if (start.length + end.length === 0 || areWhole([tour], hints)) return tour;
    const longer = toTour([...start, ...path, ...end]);
    return areWhole([longer], hints) ? longer : tour;
  });
}

function squareBeside(line: Line | undefined, path: Pair[], tip: number): Pair[] {
  const isNew = (square: Pair): boolean => !path.some((seen) => keyOf(seen) === keyOf(square));
  return (line?.squares ?? [])
    .slice(0, MAX_COLUMNS)
    .filter((square) => isKnightMove(square, path[tip]) && isNew(square))
    .slice(-1);
}

function commonest<Value>(values: Value[]): Value {
  const times = new Map<Value, number>();
  for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
  return [...times].sort((one, other) => other[1] - one[1])[0]?.[0];
}

function bestColumn(steps: Line[]): number {
  const jumps = steps[0].squares.map(
    (_, column) =>
      steps.filter(({ squares }, at) => at > 0 && isKnightMove(steps[at - 1].squares[column], squares[column])).length,
  );
  return jumps.indexOf(Math.max(...jumps));
}

/** A table may list the squares in the board's order, each with its move number. */
function inMoveOrder(table: Line[]): Line[] {
  const isNumbering = (steps: Line[], column: number): boolean =>
    steps.every(({ numbers }, at) => numbers[column] === steps[0].numbers[column] + at);
  if (table[0].numbers.some((_, column) => isNumbering(table, column))) return table;
  const orders = table[0].numbers
    .slice(0, MAX_COLUMNS)
    .map((_, column) => [...table].sort((one, other) => one.numbers[column] - other.numbers[column]));
  return orders.find(isNumbering) ?? table;
}

function pathThrough(table: Line[], hints: ReadHints): Pair[] {
  const steps = inMoveOrder(table);
  const main = bestColumn(steps);
  const path = steps.map(({ squares }) => squares[main]);
  const tips: { start?: Pair; end?: Pair } = {};
  for (const column of steps[0].squares.keys()) {
    const clashesAt = (shift: number): Line[] =>
      steps.filter(({ squares }, at) => path[at + shift] && keyOf(path[at + shift]) !== keyOf(squares[column]));
    const shift = [0, 1, -1].find((each) => clashesAt(each).length < (steps.length - 1) / 2);
    const [clash] = shift === undefined ? [] : clashesAt(shift);
    if (clash) doubt(hints, `${name(clash)} disagrees with another step about where the knight is.`, true);
    if (shift === undefined && squaresOn(steps[0].text).length > 1)
      doubt(hints, `${name(steps[0])} names more squares than one step has.`);
    if (shift === 1) tips.end = steps[steps.length - 1].squares[column];
    if (shift === -1) tips.start = steps[0].squares[column];
  }
  return [...(tips.start ? [tips.start] : []), ...path, ...(tips.end ? [tips.end] : [])];
}

/** A log that also tells of tries and of going back is no list of the tour's steps. */
function doubtOddLines(table: Line[], lines: Line[], hints: ReadHints): void {
  const within = lines
    .slice(table[0].number, table[table.length - 1].number - 1)
    .filter(({ squares }) => squares.length > 0);
  const wordsOf = ({ text }: Line): string => String(text.match(/\p{L}{3,}/gu));
  const usual = commonest(within.map(wordsOf));
  const odd = within.find(({ squares }) => squares.length !== table[0].squares.length);
  const reworded = odd ?? within.find((line) => wordsOf(line) !== usual);
  if (reworded) doubt(hints, `${name(reworded)} is not laid out like the steps round it.`, odd !== undefined);
}

function name({ number, text }: Line): string {
  return `Line ${number}, ${quote(text.trim())},`;
}
