import { KtError, withCommas } from "./errors";
import type { Size } from "./size";

/** The search recurses once per square, so this also bounds the stack. */
export const MAX_SEARCH_SQUARES = 2_500;
export const MAX_FIND_SQUARES = 100_000_000;
/** For what holds several words per square: a drawn board, a count, a picture. */
export const MAX_MAPPED_SQUARES = 1_000_000;
export const MAX_VERIFY_SQUARES = 4_000_000;
export const MAX_TEXT_LENGTH = 67_108_864;
/** Each costs far more memory than its bytes do. */
export const MAX_TEXT_ROWS = 4_194_304;
export const MAX_NESTING = 16;

export function checkArea({ rows, cols }: Size, limit: number, job: string): void {
  if (rows * cols <= limit) return;
  throw new KtError("too-large", `${rows}x${cols} is past the limit of ${withCommas(limit)} squares for ${job}.`);
}
