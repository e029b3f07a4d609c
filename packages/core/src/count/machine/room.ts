// How much memory, and how many threads, this process can really have. Past a limit on its address space Node does
// not throw but aborts, so a count has to stay clear of that limit.
import { existsSync, readFileSync } from "node:fs";
import { totalmem } from "node:os";

export interface Room {
  threads: number;
  cap: number;
  /** What sets the cap, if it is not the caller's `maxMemory`. */
  cause?: string;
}

/** Each as Linux names it in /proc/self/limits and /proc/self/status, and as the shell does. */
const LIMITS = [
  { limit: "Max address space", usage: "VmSize", flag: "-v" },
  { limit: "Max data size", usage: "VmData", flag: "-d" },
];
/** The address space that a thread takes for its code, its heap and the allocator's arenas. */
const BYTES_PER_THREAD = 320 * 2 ** 20;
/** The rest is left for arrays that wait to be collected. */
const USABLE = 0.75;

export function findRoom(threads: number, maxMemory?: number): Room {
  const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  let room: Room = { threads, cap: maxMemory ?? machine / 2 };
  // A cap above what there is would only get the process killed.
  if (room.cap > 0.9 * machine) room = { threads, cap: 0.9 * machine, cause: "this machine can give" };
  if (!existsSync("/proc/self/limits")) return room;
  const [limits, status] = ["limits", "status"].map((name) => readFileSync(`/proc/self/${name}`, "utf8"));
  const numberAfter = (text: string, label: string): number => Number(text.match(`${label}:?\\s+(\\d+)`)?.[1]);
  for (const { limit, usage, flag } of LIMITS) {
    const free = numberAfter(limits, limit) - 1024 * numberAfter(status, usage);
    if (Number.isNaN(free)) continue;
    room.threads = Math.max(1, Math.min(room.threads, Math.floor(free / 3 / BYTES_PER_THREAD)));
    const cap = USABLE * Math.max(free / 8, free - room.threads * BYTES_PER_THREAD);
    if (cap < room.cap) room = { ...room, cap, cause: `the limit of "ulimit ${flag}" leaves` };
  }
  return room;
}
