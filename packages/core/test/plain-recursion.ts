// The assignment as a student writes it, with no pruning and nothing shared with src/.
// It is the oracle of the tests and the baseline of the benchmark.

type Pair = readonly [number, number];
type Cells = (number | null)[][];

export interface PlainQuery {
  /** 0 is free, null a hole, anything else a given move. */
  board: Cells;
  start?: Pair;
  end?: Pair;
  closed?: boolean;
  order?: readonly Pair[];
}

// biome-ignore format: the ring reads best on one line
export const CLOCKWISE: readonly Pair[] = [[-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1]];

export function emptyBoard(rows: number, cols: number): Cells {
  return Array.from({ length: rows }, () => Array.from({ length: cols }, () => 0));
}

class KnightsTour {
  readonly found: Cells[] = [];
  private readonly rows: number;
  private readonly cols: number;
  private readonly total: number;
  private readonly board: Int32Array;
  private readonly downs: Int32Array;
  private readonly rights: Int32Array;

  constructor(private readonly query: PlainQuery) {
    const { board, order = CLOCKWISE } = query;
    this.rows = board.length;
    this.cols = board[0].length;
    this.total = board.flat().filter((value) => value !== null).length;
    this.board = Int32Array.from(board.flat(), (value) => (value === null ? -1 : 0));
    this.downs = Int32Array.from(order, (offset) => offset[0]);
    this.rights = Int32Array.from(order, (offset) => offset[1]);
  }

  move(row: number, col: number, number: number): void {
    this.board[row * this.cols + col] = number;
    if (number === this.total) this.report(row, col);
    else for (const i of this.getMoves(row, col)) this.move(row + this.downs[i], col + this.rights[i], number + 1);
    this.board[row * this.cols + col] = 0;
  }

  private getMoves(row: number, col: number): number[] {
    const moves: number[] = [];
    for (let i = 0; i < 8; i++) {
      const r = row + this.downs[i];
      const c = col + this.rights[i];
      if (r >= 0 && r < this.rows && c >= 0 && c < this.cols && this.board[r * this.cols + c] === 0) moves.push(i);
    }
    return moves;
  }

  private report(row: number, col: number): void {
    const { board, cols } = this;
    const { board: drawn, end, closed } = this.query;
    const first = board.indexOf(1);
    if (end && (row !== end[0] || col !== end[1])) return;
    if (closed && Math.abs((row - Math.floor(first / cols)) * (col - (first % cols))) !== 2) return;
    if (drawn.flat().some((value, at) => value && value !== board[at])) return;
    this.found.push(drawn.map((values, r) => values.map((value, c) => (value === null ? null : board[r * cols + c]))));
  }
}

export function plainTours(query: PlainQuery): Cells[] {
  const { board, start } = query;
  const search = new KnightsTour(query);
  for (const [row, values] of board.entries()) {
    for (const [col, value] of values.entries()) {
      if (value !== null && (!start || (row === start[0] && col === start[1]))) search.move(row, col, 1);
    }
  }
  return search.found;
}
