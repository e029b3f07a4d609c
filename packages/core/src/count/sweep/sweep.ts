// Counts tours without walking them: dynamic programming over a frontier. docs/counting.md works through a small case.
//
// Squares are swept one at a time, and each gets its two edges. What the chosen edges mean for the rest of the board
// is a state: which frontier squares are full, which are loose ends, and which ends belong together. Ways of reaching
// the same state are added up. States are stored in groups by pattern; plan.ts finds the next patterns and gather.ts
// the next counts. One hash table of whole states, the usual design, would miss the cache on every transition.
import type { Problem } from "../../query";
import { type Step, type SweepOrder, stepsOf, TIP_BITS } from "./frontier";
import { BLOCK_WORDS, Counter, Gatherer, HEADER, type Job } from "./gather";
import { type Memory, Region } from "./memory";
import { pairingCount } from "./pairings";
import { GROUP, Layer, Planner } from "./plan";
import { WiringTables } from "./wiring-tables";

/** Other threads that take batches of a job alongside this one. */
export interface Crew {
  readonly size: number;
  share(job: Job): void;
}

/** Below this many words of states, waking a thread costs more than it saves. */
const WORTH_SHARING = 1 << 18;
/** In words, a state can at most double when it gains a limb. Blocks are twice what they must hold. */
const MAX_GROWTH = 2;

/** Holds the memory for any number of sweeps over one board. */
export class Sweeper {
  private readonly tables: WiringTables;
  private readonly planner: Planner;
  private readonly gatherer = new Gatherer();
  private readonly layers: Layer[];
  private readonly groups: Region[];
  private maxEnds = 0;

  constructor(
    private readonly order: SweepOrder,
    private readonly memory: Memory,
    private readonly crew?: Crew,
  ) {
    this.tables = new WiringTables(memory, order.width + 2);
    this.planner = new Planner(memory, this.tables);
    this.layers = [0, 1, 2].map(() => new Layer(memory));
    this.groups = [0, 1].map(() => new Region(memory, 1));
  }

  /** The number of diagrams that fit. Yields often, with the share of the squares swept. */
  *count(problem: Problem): Generator<number, bigint> {
    let [source, target, next] = this.layers;
    let [sourceGroups, groups] = this.groups;
    let words = this.seed(source, sourceGroups, problem.closed ? 0 : TIP_BITS);
    const steps = stepsOf(problem, this.order);
    let step = steps.next().value as Step;
    for (const _ of this.planner.plan(step, source, target)) yield 0;

    for (let swept = 0; swept < problem.squares; swept++) {
      if (target.size === 0) return 0n;
      const job = this.prepare(step, source, sourceGroups, words, target, groups);
      const isFinished = (): boolean => {
        groups.use(Math.min(Atomics.load(job.counters, Counter.WordsTaken), groups.words.length));
        if (Atomics.load(job.counters, Counter.Overflowed) === 1) throw this.memory.exhausted();
        return Atomics.load(job.counters, Counter.PatternsDone) === job.size;
      };
      // Patterns do not depend on counts, so this thread plans the next step while the others start on this one.
      if (words >= WORTH_SHARING) this.crew?.share(job);
      step = steps.next().value;
      for (const _ of step ? this.planner.plan(step, target, next) : []) {
        isFinished();
        yield swept / problem.squares;
      }
      this.gatherer.begin(job);
      for (let hasWork = true; !isFinished(); yield swept / problem.squares) {
        if (hasWork) hasWork = this.gatherer.work();
        else Atomics.wait(job.counters, Counter.Overflowed, 0, 0.05);
      }
      words = job.counters[Counter.WordsTaken];
      [source, target, next] = [target, next, source];
      [sourceGroups, groups] = [groups, sourceGroups];
    }
    return totalOf(sourceGroups.words, source.patterns.words[GROUP]);
  }

  /** One pattern, holding one state, reached in one way. */
  private seed(layer: Layer, groups: Region, ends: number): number {
    const group = [1, 1, 1, 1];
    layer.patterns.reserve(4).set([ends, 0, 0, 0]);
    layer.size = 1;
    groups.reserve(group.length).set(group);
    return group.length;
  }

  private prepare(
    { choices }: Step,
    source: Layer,
    sourceGroups: Region,
    sourceWords: number,
    target: Layer,
    groups: Region,
  ): Job {
    const threads = 1 + (this.crew?.size ?? 0);
    if (target.maxEnds > this.maxEnds) {
      // Each thread's sums, of which the largest are only thinly used.
      const bytes = (ends: number): number => threads * 12 * Math.min(pairingCount(ends), 2 ** 24);
      this.memory.charge(bytes(target.maxEnds) - bytes(this.maxEnds));
      this.maxEnds = target.maxEnds;
    }
    return {
      tables: this.tables.words,
      sourcePatterns: source.patterns.words,
      sourceGroups: sourceGroups.words,
      patterns: target.patterns.words,
      arrows: target.arrows.words,
      groups: groups.reserve(2 * MAX_GROWTH * choices * sourceWords + threads * BLOCK_WORDS),
      size: target.size,
      maxEnds: target.maxEnds,
      counters: this.memory.allocate(4),
    };
  }
}

/** After the last square there is one pattern, with no ends, and so one state at most. */
function totalOf(groups: Int32Array, group: number): bigint {
  let total = 0n;
  for (let limb = groups[group] * groups[group + 1]; limb > 0; limb--)
    total = (total << 32n) + BigInt(groups[group + HEADER + limb] >>> 0);
  return total;
}
