const SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];
const cleanUps = new Set<() => unknown>();
let stopping = false;

/** Runs `cleanUp` on Ctrl-C or a kill, then lets the signal end the program. Gives a function that withdraws it. */
export function onInterrupt(cleanUp: () => unknown): () => void {
  if (cleanUps.size === 0) for (const signal of SIGNALS) process.on(signal, stop);
  cleanUps.add(cleanUp);
  return () => {
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0 && !stopping) for (const signal of SIGNALS) process.off(signal, stop);
  };
}

async function stop(received: NodeJS.Signals): Promise<void> {
  if (stopping) return;
  stopping = true;
  await Promise.allSettled([...cleanUps].map(async (cleanUp) => cleanUp()));
  for (const signal of SIGNALS) process.off(signal, stop);
  process.kill(process.pid, received);
}
