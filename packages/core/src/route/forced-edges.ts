// Decisions about edges, and all that follows from them: a vertex uses exactly two edges, and no loop closes early.
import type { LoopGraph } from "./loop-graph";

export const OPEN = 0;
export const USED = 1;
const BARRED = 2;

export class ForcedEdges {
  readonly states: Uint8Array;
  /** Per vertex: edges still to be used, and edges still open. */
  private readonly needs: number[];
  private readonly open: number[];
  /** For a vertex at the end of a run of used edges, the other end; for an untouched one, itself. */
  private readonly mates: number[];
  private used = 0;
  /** Triples of an edge and the mates that its tips had, for undoing. */
  private readonly trail: number[] = [];
  private pending: number[];

  constructor(private readonly graph: LoopGraph) {
    this.states = new Uint8Array(graph.edgeCount);
    this.needs = graph.sides.map(() => 2);
    this.open = graph.edgesAt.map((edges) => edges.length);
    this.mates = graph.sides.map((_, vertex) => vertex);
    this.pending = [...this.mates];
  }

  get mark(): number {
    return this.trail.length;
  }

  /** False on a contradiction. */
  use(edge: number): boolean {
    if (this.states[edge] !== OPEN) return this.states[edge] === USED;
    const { graph, mates, needs } = this;
    const from = graph.tips[2 * edge];
    const to = graph.tips[2 * edge + 1];
    const fromMate = mates[from];
    const toMate = mates[to];
    if (needs[from] === 0 || needs[to] === 0 || (fromMate === to && this.used < graph.size - 1)) return false;
    this.decide(edge, USED);
    needs[from]--;
    needs[to]--;
    this.used++;
    mates[fromMate] = toMate;
    mates[toMate] = fromMate;
    const shortcut = this.used < graph.size - 1 ? graph.edgeBetween(fromMate, toMate) : -1;
    if (shortcut >= 0) this.bar(shortcut);
    return true;
  }

  bar(edge: number): void {
    if (this.states[edge] === OPEN) this.decide(edge, BARRED);
  }

  /** Draws every consequence of the decisions so far. False on a contradiction. */
  propagate(): boolean {
    const { needs, open, states } = this;
    for (let vertex = this.pending.pop(); vertex !== undefined; vertex = this.pending.pop()) {
      if (open[vertex] < needs[vertex]) return false;
      if (open[vertex] === 0 || (needs[vertex] > 0 && open[vertex] > needs[vertex])) continue;
      const isFull = needs[vertex] === 0;
      for (const edge of this.graph.edgesAt[vertex]) {
        if (states[edge] !== OPEN) continue;
        if (isFull) this.bar(edge);
        else if (!this.use(edge)) return false;
      }
    }
    return true;
  }

  undoTo(mark: number): void {
    const { trail, graph } = this;
    for (let at = trail.length - 3; at >= mark; at -= 3) {
      const edge = trail[at];
      for (let tip = 0; tip < 2; tip++) {
        const vertex = graph.tips[2 * edge + tip];
        this.open[vertex]++;
        if (this.states[edge] !== USED) continue;
        this.needs[vertex]++;
        this.mates[trail[at + 1 + tip]] = vertex;
      }
      if (this.states[edge] === USED) this.used--;
      this.states[edge] = OPEN;
    }
    trail.length = mark;
    this.pending = [];
  }

  private decide(edge: number, state: number): void {
    const from = this.graph.tips[2 * edge];
    const to = this.graph.tips[2 * edge + 1];
    this.states[edge] = state;
    this.open[from]--;
    this.open[to]--;
    this.trail.push(edge, this.mates[from], this.mates[to]);
    this.pending.push(from, to);
  }
}
