// A diagram that some symmetries leave unchanged is a tour of the board folded by them, in which the squares that they
// take to one another are one point. What it must be like there depends on how a symmetry acts on the diagram:
//
// - If it turns a loop along itself, the folded tour is a loop too. That unfolds into one loop, and not into several,
//   only if it crosses the fold an odd number of times.
// - If it reverses the diagram, it has a pivot: a square that it leaves in place, or an edge that it turns round. A path
//   has one pivot and a loop has two, and the folded tour is a path with the pivots as its tips.
import { type Board, cellsOf } from "../model/board";
import { buildGraph, neighbours } from "../model/graph";
import type { CellMap } from "../model/symmetry";
import { layoutsOf } from "./plan/cut";
import type { Network } from "./plan/network";

interface Pivot {
  cell: number;
  by: CellMap;
}

/**
 * Networks whose loops, added up, are the diagrams that all the `moves` leave unchanged. The moves are a group without
 * its identity: one move, the three turns of a square with a quarter turn first, or two mirrors and a half turn.
 * The board must have more than 8 squares.
 */
export function fold(board: Board, moves: CellMap[], closed: boolean): Network[] {
  const graph = buildGraph(board);
  const [{ line, place, breadth }] = layoutsOf(board);
  const rank = (cell: number): number => line(cell) * breadth + place(cell);
  const pointOf = (cell: number): number =>
    moves.map((move) => move(cell)).reduce((least, image) => (rank(image) < rank(least) ? image : least), cell);
  const cells = cellsOf(board).filter((cell) => pointOf(cell) === cell);
  const pivots = (isPivot: (cell: number, image: number) => boolean): Pivot[] =>
    moves.flatMap((by) => cells.filter((cell) => isPivot(cell, by(cell))).map((cell) => ({ cell, by })));
  const squares = pivots((cell, image) => image === cell);
  const isStill = (cell: number): boolean => squares.some((pivot) => pivot.cell === cell);
  const edges = pivots((cell, image) => neighbours(graph, cell).includes(image) && !isStill(cell));
  const isQuarterTurn = cells.some((cell) => moves[0](moves[0](cell)) !== cell);

  const network = (tips: Pivot[]): Network => ({
    rows: board.rows,
    cols: board.cols,
    cells,
    // A square that stays in place has its edges in pairs, and each pair folds into one edge.
    edgesAt: (cell: number) =>
      neighbours(graph, cell)
        .filter((near) => pointOf(near) !== cell && moves.every((move) => move(cell) !== cell || move(near) >= near))
        .map((near) => ({
          to: pointOf(near),
          isOdd: tips.length === 0 && near !== pointOf(near) && near !== moves[0](moves[0](pointOf(near))),
        })),
    fixedTips: tips.map(({ cell }) => cell),
    freeTips: tips.length === 1 ? [1, 1] : [0, 0],
    isOdd: tips.length === 0,
    symmetries: [],
  });

  const isCyclic = moves.length === 1 || isQuarterTurn;
  const turning = closed && isCyclic && squares.length === 0 ? [network([])] : [];
  if (isQuarterTurn || (!closed && moves.length > 1)) return turning;
  // Every square that stays in place has to be a pivot, and edges make up the number.
  const reversing = choose(edges, (closed ? 2 : 1) - squares.length)
    .map((chosen) => [...squares, ...chosen])
    .filter(([one, other]) => one.cell !== other?.cell && (moves.length === 1 || one.by !== other.by));
  return [...turning, ...reversing.map(network)];
}

function choose<Item>(items: Item[], count: number): Item[][] {
  if (count <= 0) return count === 0 ? [[]] : [];
  return items.flatMap((item, at) => choose(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]));
}
