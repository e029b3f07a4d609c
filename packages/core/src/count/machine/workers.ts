import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Crew, Finished } from "../run/dispatcher";
import { type Account, outOfMemory } from "../sweep/memory";
import type { Bucket, Orders } from "../sweep/task";
import type { Answer, Assignment, WorkerSetUp } from "./count-worker";

const WAIT_MS = 20;
/** Node's default reserves far more address space than this little code needs. */
const CODE_MEGABYTES = 16;

export class Workers implements Crew {
  private readonly hands: { worker: Worker; port: MessagePort; load: number }[] = [];
  private readonly bell = new Int32Array(new SharedArrayBuffer(4));
  private failure: Error | undefined;

  constructor(
    readonly size: number,
    private readonly account: Account,
  ) {}

  get load(): number {
    return this.hands.reduce((sum, { load }) => sum + load, 0);
  }

  hire(tables: Int32Array): void {
    while (this.hands.length < this.size) this.hireOne(tables);
  }

  start(task: number, orders: Orders, bucket: Bucket): void {
    const hand = this.hands.reduce((idlest, each) => (each.load < idlest.load ? each : idlest));
    hand.load++;
    hand.port.postMessage({ task, orders, bucket } satisfies Assignment);
  }

  collect(mayWait: boolean): Finished | undefined {
    if (this.failure) throw this.failure;
    const rings = Atomics.load(this.bell, 0);
    for (const hand of this.hands) {
      const answer: Answer | undefined = receiveMessageOnPort(hand.port)?.message;
      if (!answer) continue;
      if ("message" in answer) throw outOfMemory(answer.message, answer.isCap);
      hand.load--;
      return answer;
    }
    if (mayWait) Atomics.wait(this.bell, 0, rings, WAIT_MS);
    return undefined;
  }

  async dismiss(): Promise<void> {
    await Promise.all(this.hands.map(({ worker }) => worker.terminate()));
  }

  private hireOne(tables: Int32Array): void {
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
