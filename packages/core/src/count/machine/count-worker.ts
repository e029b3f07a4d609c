// A thread of the crew. It does each task that it is sent, and rings the bell once the answer is posted.
import { type MessagePort, workerData } from "node:worker_threads";
import { KtError } from "../../support/errors";
import type { Finished } from "../run/dispatcher";
import { type Account, Memory, type OutOfMemory } from "../sweep/memory";
import { type Bucket, type Orders, Workbench } from "../sweep/task";

export interface WorkerSetUp {
  port: MessagePort;
  account: Account;
  tables: Int32Array;
  bell: Int32Array;
}

export interface Assignment {
  task: number;
  orders: Orders;
  bucket: Bucket;
}

export type Answer = Finished | Pick<OutOfMemory, "message" | "isCap">;

const { port, account, tables, bell } = workerData as WorkerSetUp;
const workbench = new Workbench(new Memory(account), tables);

function answer({ task, orders, bucket }: Assignment): Answer {
  try {
    for (const working = workbench.run(orders, bucket); ; ) {
      const step = working.next();
      if (step.done) return { task, parcel: step.value };
    }
  } catch (error) {
    if (!(error instanceof KtError)) throw error;
    return { message: error.message, isCap: (error as OutOfMemory).isCap };
  }
}

port.on("message", (assignment: Assignment) => {
  port.postMessage(answer(assignment));
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
});
