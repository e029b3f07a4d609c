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
  | "invalid-work-folder"
  | "disk-full"
  | "cancelled";

/** An option that the caller left out, and that would settle the matter. Each front end has its own name for it. */
export type NeededOption = "size" | "notation" | "board" | "start" | "holeMarks";

/** Every refusal that kt makes. Programs should branch on `code`; the message is for people. */
export class KtError extends Error {
  override readonly name: string = "KtError";

  constructor(
    readonly code: KtErrorCode,
    message: string,
    readonly needs?: NeededOption,
  ) {
    super(message);
  }

  /** The package's entry points, and its two module formats, each carry a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "KtError";
  }
}
