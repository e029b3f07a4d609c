// The way from a file to a `ParsedTour`, which is the tour as it was written down, right or wrong.
//
// 1. decode.ts turns bytes into plain lines, whatever the encoding, line ends and look-alike characters.
// 2. JSON objects go to json.ts. For all other text, choose-reading.ts weighs the readings that follow.
// 3. plain.ts goes by the layout. Chess squares go to chess.ts. Numbers are cut into rows by rows.ts and entries.ts,
//    and the rows' shape tells a flat list (flat.ts) from pairs (lists.ts) and grids (grids.ts).
// 4. If that is not convincing, steps.ts tries a table or a log, and loose-numbers.ts ignores the layout.
//
// Whatever a reading has to decide is recorded as an assumption, and whatever it cannot account for as a doubt.
// drawn-board.ts and scan-grids.ts share the rows.

import { MAX_VERIFY_SQUARES } from "../../query/limits";
import { checkChoice, checkFields } from "../../query/options";
import { parseSize, type SizeInput } from "../../query/parse-size";
import { plural } from "../../support/wording";
import { readText } from "./choose-reading";
import { decodeText, isPicture, normalise } from "./decode";
import { checkHoleMarks } from "./entries";
import { readJson } from "./json";
import { NOTATIONS, type Notation, type ParsedTour, type ReadHints, unreadable } from "./reading";
import { checkNesting, checkRowCount } from "./rows";

export interface ParseOptions {
  /** Needed for a flat list of numbers. A list of squares otherwise gets the smallest board that holds it. */
  size?: SizeInput;
  notation?: Notation;
  /** The characters that mean a hole. Every other mark is then a square not visited. */
  holeMarks?: string;
}

/** The one tour in a text, whether or not it is a legal one. */
export function parseTour(input: string | Uint8Array, options: ParseOptions = {}): ParsedTour {
  checkFields(options, "options", ["size", "notation", "holeMarks"]);
  const found = readTours(input, {
    size: options.size === undefined ? undefined : parseSize(options.size),
    notation: options.notation,
    holeMarks: options.holeMarks,
  });
  if (found.length > 1)
    throw unreadable(`The text holds ${plural(found.length, "tour")}; verifyTour takes any number.`);
  return found[0];
}

/** Every tour in a text: one at least. */
export function readTours(input: string | Uint8Array, hints: ReadHints): ParsedTour[] {
  if (hints.notation !== undefined) checkChoice(hints.notation, "notation", NOTATIONS);
  checkHoleMarks(hints.holeMarks);
  if (typeof input !== "string" && !(input instanceof Uint8Array))
    throw unreadable("The tour must be given as text or bytes.");
  const text = normalise(typeof input === "string" ? input : decodeText(input));
  if (isPicture(text)) throw unreadable("This is a picture; only tours written as text can be read.");
  checkNesting(text);
  checkRowCount(text);
  const budgeted = { ...hints, budget: { squares: 2 * MAX_VERIFY_SQUARES + text.length } };
  const found = readJson(text, budgeted, readText) ?? withoutLoneSquare(readText(text, budgeted), text, hints);
  if (found.length > 0) return found;
  const expected = hints.notation
    ? `nothing in the ${hints.notation} notation`
    : "no grid of move numbers, list of chess squares or list of coordinates";
  throw unreadable(`No tour found: the input holds ${expected}.`);
}

/** A solver that prints `No solution` and a 0 has not toured the 1x1 board. */
function withoutLoneSquare(found: ParsedTour[], text: string, hints: ReadHints): ParsedTour[] {
  const isMeant =
    hints.size !== undefined || /^(a1|1(\s+Number of tours: 1)?|[[({\s]+[01][\])}\s]+)$/.test(text.trim().slice(0, 99));
  return isMeant || found.some(({ size }) => size.rows * size.cols > 1) ? found : [];
}
