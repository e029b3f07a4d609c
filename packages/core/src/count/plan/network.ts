// What a sweep counts: the loops through every point of a network. The points are cells. For an open tour there is one
// more, the outside, which joins the tour's two tips.
import { type Board, cellsOf } from "../../model/board";
import { buildGraph, neighbours } from "../../model/graph";
import type { Size } from "../../model/size";
import { colourOf } from "../../model/square";
import { type CellMap, symmetriesOfBoard } from "../../model/symmetry";
import { startColour } from "../../proofs/colours";
import { ANY, type CheckedQuery } from "../../query/query";

export interface Edge {
  to: number;
  /** Whether it counts towards `Network.isOdd`. */
  isOdd: boolean;
}

export interface Network extends Size {
  cells: number[];
  edgesAt(cell: number): Edge[];
  /** Cells that must be joined to the outside. */
  fixedTips: number[];
  /** Which of the two tips each colour of square may take, as flags. */
  freeTips: [number, number];
  /** Whether a loop counts only if it has an odd number of odd edges. */
  isOdd: boolean;
  /** Maps of the network onto itself, other than the identity. */
  symmetries: CellMap[];
}

export function hasOutside({ fixedTips, freeTips }: Network): boolean {
  return fixedTips.length > 0 || (freeTips[0] | freeTips[1]) !== 0;
}

export function closedNetwork(board: Board): Network {
  const graph = buildGraph(board);
  return {
    rows: board.rows,
    cols: board.cols,
    cells: cellsOf(board),
    edgesAt: (cell: number) => neighbours(graph, cell).map((to) => ({ to, isOdd: false })),
    fixedTips: [],
    freeTips: [0, 0],
    isOdd: false,
    symmetries: symmetriesOfBoard(board).slice(1),
  };
}

/** Each of its loops is one diagram that fits the query. */
export function openNetwork(query: CheckedQuery): Network {
  const network = closedNetwork(query);
  for (const [tip, cell] of [query.start, query.end].entries()) {
    if (cell !== ANY) network.fixedTips.push(cell);
    else network.freeTips[startColour(query) ^ (tip * ((query.squares - 1) & 1))] |= 1 << tip;
  }
  const { fixedTips, symmetries } = network;
  return { ...network, symmetries: symmetries.filter((map) => fixedTips.every((tip) => fixedTips.includes(map(tip)))) };
}

/** The tips that a cell may take, if it likes. */
export function freeTipsAt({ cols, fixedTips, freeTips }: Network, cell: number): number {
  return fixedTips.includes(cell) ? 0 : freeTips[colourOf(cell, cols)];
}
