import picocolors from "picocolors";

/** Colour only for a person at a terminal who has not turned it off. */
export function coloursFor(outputFile: string | undefined): ReturnType<typeof picocolors.createColors> {
  const isWanted = !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return picocolors.createColors(outputFile === undefined && isWanted && process.stdout.isTTY === true);
}
