export type KtErrorCode =
  | "invalid-size"
  | "invalid-square"
  | "invalid-board"
  | "invalid-order"
  | "invalid-option"
  | "invalid-cursor"
  | "unreadable-tour"
  | "ambiguous-tour"
  | "too-large"
  | "time-limit"
  | "memory-limit"
  | "cancelled";

/** Every refusal that kt makes. Programs should branch on `code`; the message is for people. */
export class KtError extends Error {
  override readonly name: string = "KtError";

  constructor(
    readonly code: KtErrorCode,
    message: string,
  ) {
    super(message);
  }

  /** The package's entry points, and its two module formats, each carry a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "KtError";
  }
}

/** A user's value, short and free of control characters, for use inside a message. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === "object" ? JSON.stringify(value) : String(value);
  } catch {
    text = typeof value;
  }
  const short = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${short.replace(/\p{C}/gu, "?")}"`;
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}
