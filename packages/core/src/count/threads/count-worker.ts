import { parentPort } from "node:worker_threads";
import { Gatherer, type Job } from "../sweep/gather";

const gatherer = new Gatherer();

parentPort?.on("message", (job: Job) => {
  gatherer.begin(job);
  while (gatherer.work());
});
