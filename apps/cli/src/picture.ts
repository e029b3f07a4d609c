// Writes a picture that core has drawn as SVG, as it is or as a PNG.
import { readFileSync } from "node:fs";
import { Failure } from "./failure";
import { chooseFormat, emit, type OutputFlags } from "./output";

export interface PictureFlags<Format extends string> extends OutputFlags<Format> {
  animate?: boolean;
}

/** Twice the SVG's own size, so that it stays sharp in print. */
const ZOOM = 2;
const MAX_PIXELS_A_SIDE = 6000;

/** As `chooseFormat`, for a command that can draw. `--animate` alone means SVG. */
export function choosePictureFormat<Format extends string>(
  flags: PictureFlags<Format>,
  formats: readonly Format[],
): Format {
  const format = chooseFormat(flags, formats, flags.animate ? ("svg" as Format) : undefined);
  if (flags.animate && format !== "svg") throw new Failure(`--animate makes an SVG, so it cannot go with ${format}.`);
  if (format === "png" && (flags.output ?? "-") === "-" && process.stdout.isTTY)
    throw new Failure("A terminal cannot show a PNG. Name a file with -o.");
  return format;
}

export async function emitPicture(svg: string, format: "svg" | "png", file?: string): Promise<void> {
  await emit([format === "svg" ? `${svg}\n` : await toPng(svg)], file);
}

/** The font comes with kt, so that the picture is the same on every machine. */
async function toPng(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const fontBuffers = [400, 700].map((weight) => readFileSync(new URL(`font-${weight}.woff2`, import.meta.url)));
  const side = Math.max(...(/width="(\d+)" height="(\d+)"/.exec(svg)?.slice(1).map(Number) ?? []));
  const fitTo = { mode: "zoom", value: Math.min(ZOOM, MAX_PIXELS_A_SIDE / side) } as const;
  return new Resvg(svg, { font: { fontBuffers }, fitTo }).render().asPng();
}
