export const NEGATIVE_VERDICT = 1;
export const BAD_INPUT = 2;
export const GAVE_UP = 3;

/** Ends the program with one message. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = BAD_INPUT,
  ) {
    super(message);
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  ENOSPC: "no space left on the disk",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EROFS: "the disk is read-only",
};

export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | null)?.code);
}

/** Words the error of a file operation for a person. A closed pipe passes through. */
export function explained(action: string, error: unknown): unknown {
  if (error instanceof Failure || codeOf(error) === "EPIPE") return error;
  return new Failure(`Cannot ${action}: ${SYSTEM_CAUSES[codeOf(error)] ?? (error as Error).message}.`);
}

export function attempt<Result>(action: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw explained(action, error);
  }
}

export function reportFailure(error: unknown): void {
  if (codeOf(error) === "EPIPE") return;
  warn(error instanceof Error ? error.message : String(error));
  const gaveUp = ["time-limit", "memory-limit"].includes(codeOf(error));
  process.exitCode = error instanceof Failure ? error.status : gaveUp ? GAVE_UP : BAD_INPUT;
}

/** File names and arguments end up in messages, so control characters are taken out. */
export function warn(message: string): void {
  console.error(`kt: ${message.replace(/(?!\n)\p{Cc}/gu, "?")}`);
}
