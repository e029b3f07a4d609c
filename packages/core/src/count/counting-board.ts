import { type Board, cellsOf } from "../model/board";
import { buildGraph, neighbours } from "../model/graph";
import { countBits } from "../support/bits";
import { inSweepOrder, layoutsOf, Side } from "./plan/cut";
import type { Sweeper } from "./run/sweeper";

export interface Shape {
  /** The most squares that are ever touched but not yet swept, along whichever side makes that fewer. */
  width: number;
  /** The neighbours that a square has on average. */
  crowding: number;
}

/** What the counts on one board share, such as those from each start. */
export class CountingBoard {
  #shape: Shape | undefined;

  constructor(
    private readonly board: Board,
    readonly sweeper: Sweeper,
  ) {}

  get shape(): Shape {
    this.#shape ??= measure(this.board);
    return this.#shape;
  }
}

function measure(board: Board): Shape {
  const graph = buildGraph(board);
  const widths = layoutsOf(board).map((layout) => {
    const touched = new Uint8Array(graph.exits.length);
    let [size, width] = [0, 0];
    for (const cell of inSweepOrder(cellsOf(board), layout, Side.First)) {
      for (const near of [cell, ...neighbours(graph, cell)]) {
        size += 1 - touched[near];
        touched[near] = 1;
      }
      width = Math.max(width, --size);
    }
    return width;
  });
  const exits = graph.exits.reduce((sum, each) => sum + countBits(each), 0);
  return { width: Math.min(...widths), crowding: exits / board.squares };
}
