// Move lists such as `b1 d2 f3`, `B1 -> D2`, `1. Nc3 2. Ne4` and `b1-d2 d2-f3`.

import { isKnightMove, type Pair } from "../../model/pair";
import { fileIndex, fileName } from "../../model/square";
import { quote } from "../../support/wording";
import { boundsOf, fromPath, keyOf } from "./lists";
import { beginsAt, doubt, type ParsedTour, type ReadHints, unreadable } from "./reading";
import { splitTours } from "./split-tours";

interface MoveLine {
  squares: string[];
  /** One move beside words, as in `Move 1: a1` but also `Tour from a1`. */
  isCaptioned: boolean;
  misprint?: string;
  /** A word before the first square or after the last. */
  stray?: string;
}

const SQUARE = /^[a-z]{1,6}\d{1,7}$/i;
/** Too short or too mixed to be a word, so it was meant for a square. */
const NEARLY_A_SQUARE = /^(?!ok$|ms$|\d+$)(\p{L}{1,2}|(?=.*\d).{2,4})$/iu;
const FEN = /^\[FEN "([\w/]{1,200})/m;

/** Chess squares outnumber, or keep up with, the bare numbers. */
export function looksLikeMoves(text: string): boolean {
  if (FEN.test(text.slice(0, 20_000))) return true;
  const count = (pattern: RegExp): number => text.slice(0, 20_000).match(pattern)?.length ?? 0;
  const squares = count(/\b(?:[a-z]{1,3}\d{1,7}){1,2}\b|(?<=\b(?:[a-z]\d\d?){0,2}|[a-z]\d\d?[a-z]\d\d?)[a-z]\d\d?/gi);
  return squares > 0 && count(/\b\d+\b/g) <= 1.25 * squares + Math.min(squares - 1, 8);
}

export function readMoves(lines: readonly string[], hints: ReadHints): ParsedTour[] {
  const all = withStartsFromFen(lines).map(readLine);
  const withSquares = all.filter((line) => line.squares.length > 0);
  const keepCaptioned =
    withSquares.filter((line) => line.isCaptioned).length > withSquares.length / 2 && withSquares.length > 2;
  // `Start: a1` above `Move 1: a1` is no move.
  const isEcho = (line: string, squares: string[]): boolean =>
    !/\b\d+\b/.test(line) &&
    [withSquares[0], withSquares.at(-1)].some(
      (edge, end) =>
        edge?.squares === squares &&
        withSquares.at(end ? -2 : 1)?.squares.at(end ? -1 : 0) === squares[0] &&
        squares.length === 1,
    );
  const paragraphs: string[][] = [];
  let continues = false;
  for (const [index, { squares, isCaptioned, misprint, stray }] of all.entries()) {
    const notASquare = (word: string): string => `Line ${index + 1}: ${quote(word)} is not a chess square.`;
    if (misprint) throw unreadable(notASquare(misprint));
    const counts = squares.length > 0 && (!isCaptioned || (keepCaptioned && !isEcho(lines[index], squares)));
    if (counts) beginsAt(hints, index + 1);
    const isAmongMoves = counts || [-1, 1].some((step) => all[index + step]?.squares.length > 0);
    if (stray && isAmongMoves && (NEARLY_A_SQUARE.test(stray) || (counts && !isCaptioned)))
      doubt(hints, notASquare(stray), counts && !isCaptioned && NEARLY_A_SQUARE.test(stray));
    if (!counts && squares.length > 0 && continues && all[index + 1]?.squares.length > 0)
      doubt(hints, `Line ${index + 1}, ${quote(lines[index].trim())}, has words that the moves round it lack.`);
    const isSingleMove = counts && squares.length <= 2;
    if (isSingleMove && continues) paragraphs[paragraphs.length - 1].push(...squares);
    else if (counts) paragraphs.push(squares);
    continues = isSingleMove;
  }
  // In capitals, NC3 is a knight on c3 unless the board is some 370 files wide.
  const inCapitals = paragraphs.every((squares) =>
    squares.every((square) => /^N[A-Z]/.test(square) || /^[A-Z]\d/.test(square)),
  );
  const pairs = paragraphs.map((squares) => squares.map((square) => rankAndFile(square, inCapitals)));
  return splitTours(pairs, (pair) => [keyOf(pair)]).map((tour) => fromSquares(tour, hints));
}

/** A game's tags hold no moves, but its position shows the square that the knight starts from. */
function withStartsFromFen(lines: readonly string[]): string[] {
  let knights: string[] = [];
  return lines.map((line) => {
    const ranks = FEN.exec(line)?.[1].split("/").reverse();
    if (ranks) knights = ranks.flatMap(knightsOnRank);
    if (/^\[[A-Z]\w{0,30} ".*"\]\s*$/.test(line)) return "";
    const moves = line.replace(/\{[^{}]{0,200}\p{L}{3}[^{}]{0,200}\}/gu, " ");
    const [first] = knights.length > 0 ? squaresOn(moves) : [];
    if (!first) return moves;
    const start = knights.find((knight) => isKnightMove(squaresOn(knight)[0], first)) ?? knights[0];
    knights = [];
    return keyOf(squaresOn(start)[0]) === keyOf(first) ? moves : `${start} ${moves}`;
  });
}

function knightsOnRank(rank: string, index: number): string[] {
  const squares = rank.replace(/\d{1,2}/g, (empty) => ".".repeat(Number(empty)));
  return Array.from(squares.matchAll(/n/gi), (knight) => `${fileName(knight.index)}${index + 1}`);
}

/** Squares that are run together, as in `b1d2f3`, come apart. */
function wordsOn(text: string): string[] {
  return (text.match(/[\p{L}\d]+/gu) ?? []).flatMap((word) => {
    if (word.length < 4) return [word];
    const move = /^(N?[a-z]\d{1,2})x?([a-z]\d{1,2})$/i.exec(word)?.slice(1);
    return move ?? (/^(N?[a-z]\d\d?){3}/i.test(word) ? word.split(/(?<=\d)(?=\D)/) : [word]);
  });
}

/** The rank and file of every square on a line. */
export function squaresOn(line: string): Pair[] {
  return wordsOn(line).flatMap((word) =>
    /^([NS]x?)?[a-zA-Z]\d{1,2}$/.test(word) ? [rankAndFile(word, /^N[A-Z]/.test(word))] : [],
  );
}

function readLine(line: string): MoveLine {
  const afterColon = line.slice(line.indexOf(":") + 1);
  const hasCaption = line.includes(":") && /\p{L}{2}(?![\p{L}\d])/u.test(line.slice(0, line.indexOf(":")));
  const all = wordsOn(hasCaption ? afterColon : line);
  const words = all.filter((word) => !/^(\d+|to|then|N)$/.test(word));
  const squares = words.filter((word) => SQUARE.test(word));
  const others = words.length - squares.length;
  if (others >= squares.length && squares.length > 1) {
    // A sentence may tell of one move. Otherwise it is a title, unless it sets out like a list.
    if (SQUARE.test(words[0]))
      return { squares, isCaptioned: false, misprint: words.find((word) => !SQUARE.test(word)) };
    return { squares: squares.length === 2 ? squares : [], isCaptioned: true };
  }
  const inner = words.slice(
    words.findIndex((word) => SQUARE.test(word)),
    words.findLastIndex((word) => SQUARE.test(word)),
  );
  return {
    squares,
    isCaptioned: squares.length === 1 && (hasCaption || others > 0),
    misprint: inner.find((word) => !SQUARE.test(word)),
    stray: strayAmong(all, words, line),
  };
}

/** The last word that is no square; or a last number, on a line that does not number its moves. */
function strayAmong(all: string[], words: string[], line: string): string | undefined {
  const isList = words.length > 1 && all.length === words.length + 1;
  if (isList && /\s\d{1,3}\s*$/.test(line.slice(-9))) return all.at(-1);
  return words.length === 1 || words.some((word) => SQUARE.test(word))
    ? words.findLast((word) => !SQUARE.test(word))
    : undefined;
}

/** Both from 1. */
function rankAndFile(square: string, inCapitals: boolean): Pair {
  const bare = square.replace(inCapitals ? /^N(?=[A-Z])/ : /^[NS]x?(?=[a-z])/, "");
  const digitsAt = bare.search(/\d/);
  return [Number(bare.slice(digitsAt)), fileIndex(bare.slice(0, digitsAt)) + 1];
}

export function fromSquares(squares: Pair[], hints: ReadHints): ParsedTour {
  const [rows, cols] = boundsOf(squares).greatest;
  const size = hints.size ?? { rows: Math.max(rows, 1), cols };
  return fromPath(
    "moves",
    squares.map(([rank, file]): Pair => [size.rows - rank, file - 1]),
    size,
    [],
    hints,
  );
}
