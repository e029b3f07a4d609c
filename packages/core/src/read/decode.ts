import { KtError, withCommas } from "../errors";
import { MAX_TEXT_LENGTH } from "../limits";

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkLength(bytes.length);
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Plain lines: LF endings, no terminal colours, and ASCII in place of look-alike spaces, dashes, bars and digits. */
export function normalise(text: string): string {
  checkLength(text.length);
  return (
    text
      .replace(/\r{1,2}\n|\r/g, "\n")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: escape codes and the DOS end mark are what is removed
      .replace(/\x1b\[[\d;]{0,20}m|[\x1a\ufeff\u200b-\u200f\u2060]/g, "")
      .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/\\hline/g, "")
      .replace(/[│┃║┆┊¦]/g, "|")
      .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
  );
}

function checkLength(length: number): void {
  if (length <= MAX_TEXT_LENGTH) return;
  throw new KtError("too-large", `The input is past the limit of ${withCommas(MAX_TEXT_LENGTH)} bytes.`);
}
