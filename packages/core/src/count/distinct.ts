// The diagrams that differ under a board's turns and mirrors. By Burnside's lemma their number is the average, over
// those symmetries, of the diagrams that each leaves unchanged.
import { type Board, cellsOf } from "../model/board";
import { buildGraph, neighbours } from "../model/graph";
import { squareOf } from "../model/square";
import { type CellMap, symmetriesOfBoard } from "../model/symmetry";
import type { CheckedQuery } from "../query/query";
import { fold } from "./fold";
import { inTurn } from "./in-turn";
import type { Sweeper } from "./run/sweeper";

export interface Distinct {
  distinct: bigint;
  /** How many of the distinct ones have a symmetry. */
  symmetric: bigint;
}

/** Folded, such a board may have too few points for a loop. */
const TOO_SMALL_TO_FOLD = 8;

export function* countDistinct(query: CheckedQuery, diagrams: bigint, sweeper: Sweeper): Generator<number, Distinct> {
  if (query.squares === 1) return { distinct: diagrams, symmetric: diagrams };
  const board = withoutMargins(query);
  const [, ...moves] = symmetriesOfBoard(board);
  const cells = cellsOf(board);
  const isProduct = (move: CellMap, one: CellMap, other: CellMap): boolean =>
    cells.every((cell) => move(cell) === one(other(cell)));
  const twofold = moves.filter((move) => isProduct((cell) => cell, move, move));
  // Each set of two mirrors and a half turn, once.
  const fourfold = twofold.flatMap((one, i) =>
    twofold.flatMap((other, j) =>
      twofold.filter((move, k) => i < j && j < k && isProduct(move, one, other)).map((move) => [one, other, move]),
    ),
  );
  // The two quarter turns leave the same diagrams unchanged.
  const turns = moves
    .filter((move) => !twofold.includes(move))
    .slice(0, 1)
    .map((turn) => [
      turn,
      (cell: number): number => turn(turn(cell)),
      (cell: number): number => turn(turn(turn(cell))),
    ]);

  const groups = [...twofold.map((move) => [move]), ...fourfold, ...turns];
  const unchanged = yield* inTurn(groups, function* (group): Generator<number, bigint> {
    if (board.squares <= TOO_SMALL_TO_FOLD) return unchangedOnTinyBoard(board, group, query.closed);
    return sum(yield* inTurn(fold(board, group, query.closed), (network) => sweeper.count(network)));
  });
  const [byTwofold, byFourfold, byTurns] = [twofold, fourfold, turns].map(({ length }) =>
    sum(unchanged.splice(0, length)),
  );
  const order = BigInt(1 + moves.length);
  const distinct = (diagrams + byTwofold + 2n * byTurns) / order;
  // Inclusion and exclusion over the subgroups. Each diagram with no symmetry has as many images as there can be.
  const lopsided = diagrams - byTwofold + 2n * byFourfold;
  return { distinct, symmetric: distinct - lopsided / order };
}

function sum(counts: bigint[]): bigint {
  return counts.reduce((total, count) => total + count, 0n);
}

/** Rows and columns of holes round a drawing are no part of its shape. */
function withoutMargins(board: Board): Board {
  const squares = cellsOf(board).map((cell) => squareOf(cell, board.cols));
  const span = (values: number[]): [number, number] => {
    const least = values.reduce((a, b) => Math.min(a, b));
    return [least, values.reduce((a, b) => Math.max(a, b)) - least + 1];
  };
  const [top, rows] = span(squares.map(({ row }) => row));
  const [left, cols] = span(squares.map(({ col }) => col));
  const holes = new Set<number>();
  for (let cell = 0; cell < rows * cols; cell++) {
    if (board.holes.has((top + Math.floor(cell / cols)) * board.cols + left + (cell % cols))) holes.add(cell);
  }
  return { rows, cols, holes, givens: board.givens, squares: board.squares };
}

function unchangedOnTinyBoard(board: Board, moves: CellMap[], closed: boolean): bigint {
  const graph = buildGraph(board);
  let paths = cellsOf(board).map((cell) => [cell]);
  for (let length = 1; length < board.squares; length++) {
    paths = paths.flatMap((path) =>
      neighbours(graph, path[length - 1]).flatMap((next) => (path.includes(next) ? [] : [[...path, next]])),
    );
  }
  const drawing = (path: number[]): string =>
    String(
      path
        .slice(1)
        .map((cell, at) => String([cell, path[at]].sort()))
        .sort(),
    );
  const walks = closed
    ? paths
        .filter((path) => neighbours(graph, path[0]).includes(path[path.length - 1]))
        .map((path) => [...path, path[0]])
    : paths;
  const unchanged = walks.filter((walk) => moves.every((move) => drawing(walk.map(move)) === drawing(walk)));
  return BigInt(new Set(unchanged.map(drawing)).size);
}
