// Where a text can be read in several ways, the reading that gives a valid tour wins. Failing that, the likeliest is
// judged, but only if it accounts for the input. A confident "invalid" from a misreading is worse than a refusal.
import { KtError } from "../../support/errors";
import { alsoAssuming, assumes } from "./assumptions";
import { readGrids } from "./grids";
import { areWhole, likeness, squaresIn } from "./likeness";
import { readLoosePairs, readWrapped } from "./loose-numbers";
import { readPlainly } from "./plain";
import { type Doubt, type Notation, type ParsedTour, type ReadHints, unreadable } from "./reading";
import { readRows, usualWidth, withoutTitles } from "./rows";
import { readSteps } from "./steps";

type Reader = (text: string, hints: ReadHints) => ParsedTour[];

interface Reading {
  tours: ParsedTour[];
  likeness: number;
  doubts: Doubt[];
  firstLine?: number;
  refusal?: KtError;
}

interface Rival {
  notations: Notation[];
  read: Reader;
  /** It changes the text, so only a valid tour can bear it out. */
  isBold?: boolean;
}

/** A reading with so many knight's moves is not a misreading. */
const CONVINCING = 0.9;
const LIKELY = 0.6;
const MARGIN = 0.1;
/** Past this length, a convincing reading is not checked against its rivals. */
const LONG_TEXT = 100_000;
/** A few numbers make a knight's path in some reading or other by chance. */
const MIN_SQUARES = 6;

const linesOf = (text: string): string[] => text.split("\n");

const RIVALS: readonly Rival[] = [
  { notations: ["moves"], read: (text, hints) => readSteps(linesOf(text), "moves", hints) },
  { notations: ["pairs"], read: (text, hints) => readLoosePairs(linesOf(text), hints) },
  { notations: ["pairs"], read: (text, hints) => readSteps(linesOf(text), "pairs", hints) },
  { notations: ["grid"], read: readSparseGrids },
  { notations: ["grid"], read: withLetteredTips, isBold: true },
  { notations: ["grid", "indices"], read: withoutClosingMarks, isBold: true },
  { notations: ["grid", "indices"], read: (text, hints) => readWrapped(linesOf(text), hints) },
];

export function readText(text: string, hints: ReadHints): ParsedTour[] {
  const plain = attempt(readPlainly, text, hints);
  const isWhole = ({ tours, doubts }: Reading): boolean =>
    !doubts.some(({ isGrave }) => isGrave) && areWhole(tours, hints);
  const isSettled = plain.likeness >= CONVINCING && plain.doubts.length === 0;
  if (isSettled && (text.length > LONG_TEXT || plain.tours[0].notation === "grid")) return plain.tours;
  if (isWhole(plain)) return plain.tours;

  let best = plain;
  let hasCloseRival = false;
  for (const { notations, read, isBold } of RIVALS) {
    if (hints.notation !== undefined && !notations.includes(hints.notation)) continue;
    const rival = attempt(read, text, hints, true);
    if (rival.refusal?.needs === "size" && plain.likeness < CONVINCING) best = { ...rival, likeness: CONVINCING };
    hasCloseRival ||= rival.likeness >= CONVINCING && squaresIn(rival.tours) > 3;
    if (rival.tours.some(({ path }) => path.length < MIN_SQUARES)) continue;
    // It must not have reached a valid tour by leaving out what the plain reading saw.
    const gain = squaresIn(rival.tours) - squaresIn(plain.tours);
    if (isWhole(rival) && (plain.likeness < CONVINCING || gain >= 0)) return rival.tours;
    const lead = rival.likeness - best.likeness;
    if (!isBold && rival.likeness >= LIKELY && (lead >= MARGIN || (best === plain && gain > 0 && lead > -MARGIN)))
      best = rival;
  }
  const [firstDoubt] = best.doubts;
  if (firstDoubt) throw unreadable(firstDoubt.message);
  if (best.refusal) throw best.refusal;
  if (best.likeness < LIKELY && (hasCloseRival || isMostlyWords(text, best.tours))) {
    throw unreadable(
      `No tour found: what could be read from line ${best.firstLine} on is nothing like a knight's path, and the input holds much else.`,
    );
  }
  return best.tours;
}

function attempt(read: Reader, text: string, hints: ReadHints, isRival: boolean = false): Reading {
  const audit = { doubts: [] };
  try {
    const tours = read(text, { ...hints, audit, budget: isRival && hints.budget ? { ...hints.budget } : hints.budget });
    return { ...audit, tours, likeness: areScraps(tours) ? 0 : likeness(tours) };
  } catch (error) {
    if (!(error instanceof KtError) || (error.code === "too-large" && !isRival)) throw error;
    return { ...audit, tours: [], likeness: 0, refusal: error };
  }
}

/** Each line of a table of steps can pass for a list of one move. */
function areScraps(tours: readonly ParsedTour[]): boolean {
  return tours.length > 2 && tours.every(({ notation, path }) => notation !== "grid" && path.length <= 2);
}

function isMostlyWords(text: string, tours: readonly ParsedTour[]): boolean {
  const squares = tours.reduce(
    (sum, { notation, path, size }) => sum + (notation === "grid" ? size.rows * size.cols : path.length),
    0,
  );
  let words = 0;
  for (const _ of text.matchAll(/(?<![\p{L}\d])\p{L}+(?![\p{L}\d])/gu))
    if (++words > Math.max(squares, 8)) return tours.some(({ size }) => size.rows * size.cols > 1);
  return false;
}

/** Where most squares are blanks, rows of one or two numbers look like a flat list or pairs. */
function readSparseGrids(text: string, hints: ReadHints): ParsedTour[] {
  const lines = linesOf(text);
  const { rows, misprint } = withoutTitles(readRows(lines, hints));
  return rows.length < 3 || usualWidth(rows) > 3 || misprint ? [] : readGrids(rows, lines, hints);
}

/** A grid with `S` or a knight in place of its 1, and perhaps `E` in place of its last number. */
function withLetteredTips(text: string, hints: ReadHints): ParsedTour[] {
  const letter = (letters: string): RegExp => new RegExp(`(?<=^|[\\s|,;[])[${letters}](?=$|[\\s|,;\\]])`, "m");
  const [start, end] = [letter("SKN♞♘"), letter("E")];
  if (!start.test(text) && !end.test(text)) return [];
  // Each keeps its width for now, so that blanks stay in their columns.
  const [tour, ...others] = readPlainly(text.replace(start, "1").replace(end, "?"), hints);
  if (!tour || others.length > 0) return [];
  const row = end.test(text) ? tour.grid.findIndex((numbers) => numbers.includes(0)) : -1;
  if (row >= 0) {
    const col = tour.grid[row].indexOf(0);
    tour.grid[row][col] = tour.path.push([row, col]);
  }
  return [alsoAssuming(tour, { code: "lettered-tips" })];
}

/** A full stop after the last number reads like one more square. Without it there must be no gap. */
function withoutClosingMarks(text: string, hints: ReadHints): ParsedTour[] {
  const trimmed = text.replace(/(?<=\d)[ ,;]{0,3}[.!?…]{1,3}[ \t]{0,9}$/gm, "");
  const tours = trimmed.length === text.length ? [] : readPlainly(trimmed, hints);
  return tours.some((tour) => assumes(tour, "blanks-as-holes")) ? [] : tours;
}
