import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Crew } from "../run/sweeper";
import { type Account, outOfMemory } from "../sweep/memory";
import type { Bucket, Orders } from "../sweep/task";
import type { Answer, Assignment, WorkerSetUp } from "./count-worker";

/** A second task is ready for each thread, so that none waits while a parcel is put away. */
const TASKS_EACH = 2;
const WAIT_MS = 20;
/** Node's default reserves far more address space than this little code needs. */
const CODE_MEGABYTES = 16;

/** Starts each thread when there is first a task for it. */
export class Workers implements Crew {
  readonly capacity: number;
  private readonly hands: { worker: Worker; port: MessagePort; load: number }[] = [];
  private readonly bell = new Int32Array(new SharedArrayBuffer(4));
  private failure: Error | undefined;

  constructor(
    private readonly size: number,
    private readonly account: Account,
  ) {
    this.capacity = TASKS_EACH * size;
  }

  start(task: number, orders: Orders, bucket: Bucket, tables: Int32Array): void {
    if (this.hands.length < this.size && this.hands.every(({ load }) => load > 0)) this.hire(tables);
    const hand = this.hands.reduce((idlest, each) => (each.load < idlest.load ? each : idlest));
    hand.load++;
    hand.port.postMessage({ task, orders, bucket } satisfies Assignment);
  }

  collect(): { task: number; parcel: Int32Array } | undefined {
    if (this.failure) throw this.failure;
    const rings = Atomics.load(this.bell, 0);
    for (const hand of this.hands) {
      const answer: Answer | undefined = receiveMessageOnPort(hand.port)?.message;
      if (!answer) continue;
      if ("message" in answer) throw outOfMemory(answer.message, answer.isCap);
      hand.load--;
      return answer;
    }
    Atomics.wait(this.bell, 0, rings, WAIT_MS);
    return undefined;
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.hands.map(({ worker }) => worker.terminate()));
  }

  private hire(tables: Int32Array): void {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(new URL("./count-worker.cjs", import.meta.url), {
      execArgv: [],
      workerData: { port: port2, account: this.account, tables, bell: this.bell } satisfies WorkerSetUp,
      transferList: [port2],
      resourceLimits: { codeRangeSizeMb: CODE_MEGABYTES },
    });
    worker.on("error", (error) => {
      this.failure = error;
    });
    this.hands.push({ worker, port: port1, load: 0 });
  }
}
