// Counts the loops of a network without walking them: it plans a sweep, and sees that each stage's tasks get done.
// docs/counting.md explains the method, with a small case worked through.
import type { Network } from "../plan/network";
import { type Plan, planSweep, type Stage } from "../plan/plan";
import { countAt, sizeOfGroup } from "../sweep/group";
import type { Memory } from "../sweep/memory";
import { type Bucket, type Orders, Workbench } from "../sweep/task";
import { newWiringTables } from "../sweep/wiring-tables";
import { checkFit } from "./forecast";
import type { Store } from "./store";

/** Other threads that do tasks. */
export interface Crew {
  /** How many tasks it can hold at once. */
  readonly capacity: number;
  start(task: number, orders: Orders, bucket: Bucket, tables: Int32Array): void;
  /** Waits a moment for a task to be finished. */
  collect(): { task: number; parcel: Int32Array } | undefined;
}

/** Below this much work in a stage, starting threads costs more than it saves. */
const WORTH_SHARING = 2 ** 21;

/** Serves any number of sweeps over one board. */
export class Sweeper {
  /** How many stages the sweeps before this one had. */
  stagesPassed = 0;
  private tables: Int32Array | undefined;
  private workbench: Workbench | undefined;
  private readonly spares: Int32Array[] = [];
  private isCrewAtWork = false;
  private otherHalfBytes = 0;

  constructor(
    protected readonly store: Store,
    private readonly memory: Memory,
    private readonly crew?: Crew,
  ) {}

  get usage(): { bytes: number; diskBytes?: number } {
    return { bytes: this.memory.bytes, ...(!this.store.isInMemory && { diskBytes: this.store.bytes }) };
  }

  /** Yields often, with a guess at the share done. */
  *count(network: Network): Generator<number, bigint> {
    const planning = planSweep(network, this.store.bucketWords, this.stagesPassed);
    let step = planning.next();
    for (; !step.done; step = planning.next()) yield 0;
    const loops = yield* this.carryOut(step.value);
    this.stagesPassed += step.value.stages.length;
    return loops;
  }

  protected *carryOut(plan: Plan): Generator<number, bigint> {
    const { store } = this;
    const { stages, multiple } = plan;
    const total = stages.reduce((sum, { cost }) => sum + cost, 0);
    for (;;) {
      const needed = this.survey(stages);
      const results: Bucket = { words: new Int32Array(0), length: 0 };
      if (needed.length === 0 && store.take(stages[stages.length - 1], 0, results)) {
        this.memory.release(results.words);
        return sumOfCounts(results) / multiple;
      }
      let left = needed.reduce((sum, { cost }) => sum + cost, 0);
      for (const stage of needed) {
        const { tasks, inputs, cost } = stage;
        const [missing, bytesBefore] = [store.missing(stage), store.bytes];
        for (const done of this.run(stage, missing, plan))
          yield 1 - (left - (cost * (tasks - missing.length + done)) / tasks) / total;
        // Another process has moved on, so the survey is out of date.
        if (store.missing(stage).length > 0) break;
        left -= cost;
        for (const input of inputs) store.drop(input);
        if (inputs.length === 0) this.otherHalfBytes = bytesBefore;
        if (store.isInMemory) checkFit(stages, stage, store.bytes - this.otherHalfBytes, this.memory);
      }
    }
  }

  /** The stages that still have to be run, in order. Whatever none of them needs is dropped. */
  protected survey(stages: Stage[]): Stage[] {
    const wanted = new Set(stages.slice(-1));
    const needed: Stage[] = [];
    for (const stage of [...stages].reverse()) {
      if (!wanted.has(stage)) this.store.drop(stage);
      else if (this.store.missing(stage).length > 0) {
        needed.push(stage);
        for (const input of stage.inputs) wanted.add(input);
      }
    }
    return needed.reverse();
  }

  /** Yields how many of the tasks are done. It stops short if another process has dropped the stage's input. */
  protected *run(stage: Stage, tasks: number[], { maxEnds }: Plan): Generator<number, void> {
    const { store, memory } = this;
    const { inputs, cost, tasks: allTasks } = stage;
    const orders = stage.orders();
    this.tables ??= newWiringTables(memory, maxEnds);
    this.isCrewAtWork ||= tasks.length > 1 && (cost * tasks.length) / allTasks >= WORTH_SHARING;
    const crew = this.isCrewAtWork && tasks.length > 1 ? this.crew : undefined;
    let isWhole = true;
    let [started, done] = [0, 0];
    const keep = (task: number, parcel: Int32Array): void => {
      store.put(stage, task, parcel);
      this.spares.push(parcel);
      done++;
    };
    while (done < (isWhole ? tasks.length : started)) {
      if (isWhole && started < tasks.length && started - done < (crew?.capacity ?? 1)) {
        const task = tasks[started];
        const bucket: Bucket = { words: this.spares.pop() ?? new Int32Array(0), length: 0 };
        isWhole = inputs.every((input) => store.take(input, task, bucket));
        if (!isWhole) continue;
        started++;
        if (crew) crew.start(task, orders, bucket, this.tables);
        else {
          this.workbench ??= new Workbench(memory, this.tables);
          const working = this.workbench.run(orders, bucket);
          let step = working.next();
          for (; !step.done; step = working.next()) yield done;
          keep(task, step.value);
        }
      } else {
        const finished = crew?.collect();
        if (finished) keep(finished.task, finished.parcel);
      }
      yield done;
    }
  }
}

function sumOfCounts({ words, length }: Bucket): bigint {
  let sum = 0n;
  for (let group = 0; group < length; group += sizeOfGroup(words, group)) sum += countAt(words, group, 0);
  return sum;
}
