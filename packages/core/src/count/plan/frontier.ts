// Walks one half of a cut: which edges each step decides, and which bit stands for which square meanwhile.
import { lowestBit } from "../../support/bits";
import { Flag, OUTSIDE, type Step } from "../sweep/step";
import { type Cut, inSweepOrder, Side, sideOfTip } from "./cut";
import { type Edge, freeTipsAt, hasOutside, type Network } from "./network";

/** A square that the half has touched, or is about to. */
export interface Point {
  cell: number;
  edges: (Edge & { side: Side })[];
  /** Ends are numbered across the board, so that an edge joins ends that are near in number, and wirings are few. */
  rank: number;
  /** 0 until it is touched. */
  bit: number;
  /** How many of its edges to other squares have been decided. */
  decided: number;
  isSwept: boolean;
  isFixedTip: boolean;
  /** Whether its edge to the outside, if it has one, may still be chosen in either half. */
  awaitsTip: boolean;
}

/** A step but for its pruning, which is costly and needed only once the cut has been chosen. */
export type BareStep = Omit<Step, "watched">;

export class Frontier {
  /** The squares that are touched and not retired. */
  readonly live = new Set<Point>();
  /** How many edges this half shares with the other. */
  shared = 0;
  /** Set once there have been too few bits. */
  isTooWide = false;
  private readonly points = new Map<number, Point>();
  private readonly isRetired: Uint8Array;
  private untouched: number;
  private inUse: number;

  constructor(
    readonly network: Network,
    private readonly cut: Cut,
    private readonly side: Side,
    private readonly onChange?: (point: Point, decided: number) => void,
  ) {
    this.isRetired = new Uint8Array(network.rows * network.cols);
    this.untouched = network.cells.length;
    this.inUse = hasOutside(network) ? OUTSIDE : 0;
  }

  *steps(): Generator<BareStep> {
    const { network, cut, side } = this;
    const waiting: Point[] = [];
    for (const cell of inSweepOrder(network.cells, cut.layout, side)) {
      const point = this.pointAt(cell);
      const tipSide = point.awaitsTip ? sideOfTip(network, cut, cell) : side;
      const edges = point.edges.filter((edge) => edge.side === side && this.isOpen(point, edge));
      const retires = tipSide === side && point.edges.every((edge) => edge.side === side);
      if (tipSide === Side.Both || point.edges.some((edge) => edge.side === Side.Both)) waiting.push(point);
      yield* this.fixTips([point, ...edges.map(({ to }) => this.pointAt(to))]);
      const takesTip = point.awaitsTip && tipSide === side;
      point.isSwept = true;
      point.awaitsTip &&= !takesTip;
      if (retires || takesTip || edges.length > 0) yield this.step(point, edges, takesTip, 1, retires);
      else if (point.bit === 0 && waiting.at(-1) !== point) this.points.delete(cell);
    }
    for (const point of waiting) {
      for (const edge of point.edges.filter(({ to, side }) => side === Side.Both && to > point.cell))
        yield this.step(point, [edge], false, 2, false);
      if (point.awaitsTip && sideOfTip(network, cut, point.cell) === Side.Both)
        yield this.step(point, [], true, 2, false);
    }
  }

  /** The numbers that `Watched` names, as things stand after the last step. */
  watched(): number[] {
    const near = (point: Point): Point[] => [
      ...new Set(point.edges.filter((edge) => this.isOpen(point, edge)).map(({ to }) => this.pointAt(to))),
    ];
    const watched: number[] = [];
    for (const point of new Set([...this.live, ...[...this.live].flatMap(near)])) {
      let untouched = point.isFixedTip && point.awaitsTip ? 1 : 0;
      let nearBits = 0;
      for (const { bit } of near(point)) {
        if (bit === 0) untouched++;
        nearBits |= bit;
      }
      if (untouched <= 2)
        watched.push(point.bit, nearBits, untouched, point.awaitsTip ? freeTipsAt(this.network, point.cell) : 0);
    }
    return watched;
  }

  /** The live squares in the order in which their loose ends are numbered. */
  inOrder(): Point[] {
    return [...this.live].sort((one, other) => one.rank - other.rank);
  }

  private precedence(): number[] {
    const before = new Array<number>(32).fill(0);
    let bits = OUTSIDE;
    for (const { bit } of this.inOrder()) {
      before[lowestBit(bit)] = bits;
      bits |= bit;
    }
    return before;
  }

  /** A fixed tip takes its edge to the outside before any other edge can use up its room. */
  private *fixTips(points: Point[]): Generator<BareStep> {
    for (const point of points) {
      if (!point.isFixedTip || !point.awaitsTip || sideOfTip(this.network, this.cut, point.cell) !== this.side)
        continue;
      point.awaitsTip = false;
      yield this.step(point, [], true, 0, false);
    }
  }

  private step(point: Point, edges: Edge[], takesTip: boolean, skips: number, retires: boolean): BareStep {
    const bit = this.touch(point, edges.length);
    const partners = edges.map(({ to }) => this.touch(this.pointAt(to), 1));
    const toggles = edges.map(({ isOdd }) => (isOdd ? Flag.Parity : 0));
    const before = this.precedence();
    const lastBits = this.untouched === 0 ? this.inUse : -1;
    if (skips === 2) this.shared++;
    if (retires) {
      this.inUse &= ~bit;
      this.live.delete(point);
      this.points.delete(point.cell);
      this.isRetired[point.cell] = 1;
    }
    return {
      bit,
      retires,
      partners: takesTip ? [OUTSIDE, ...partners] : partners,
      toggles: takesTip ? [0, ...toggles] : toggles,
      tips: takesTip ? freeTipsAt(this.network, point.cell) : 0,
      skips,
      before,
      lastBits,
    };
  }

  private touch(point: Point, edges: number): number {
    if (!this.live.has(point)) {
      const taken = this.inUse | OUTSIDE | Flag.All;
      point.bit = ~taken & (taken + 1);
      this.isTooWide ||= point.bit === 0;
      this.inUse |= point.bit;
      this.untouched--;
      this.live.add(point);
    }
    point.decided += edges;
    this.onChange?.(point, edges);
    return point.bit;
  }

  /** Whether an edge may still be chosen, in this half or the other. */
  private isOpen(from: Point, { to, side }: Point["edges"][number]): boolean {
    return side !== this.side || !(from.isSwept || this.isRetired[to] === 1 || this.points.get(to)?.isSwept);
  }

  private rankOf(cell: number): number {
    const { line, place } = this.cut.layout;
    return place(cell) * this.isRetired.length + line(cell);
  }

  private pointAt(cell: number): Point {
    let point = this.points.get(cell);
    if (!point) {
      const isFixedTip = this.network.fixedTips.includes(cell);
      point = {
        cell,
        edges: this.network.edgesAt(cell).map(({ to, isOdd }) => ({ to, isOdd, side: this.cut.side(cell, to) })),
        rank: this.rankOf(cell),
        bit: 0,
        decided: 0,
        isSwept: false,
        isFixedTip,
        awaitsTip: isFixedTip || freeTipsAt(this.network, cell) !== 0,
      };
      this.points.set(cell, point);
    }
    return point;
  }
}
