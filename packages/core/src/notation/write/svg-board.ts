// What every picture has: the board, its holes, and labels in both of the ways that kt names a square.
import type { Size } from "../../model/size";
import { fileName } from "../../model/square";
import type { ByteSink } from "./byte-sink";

/** The side of a square, in the picture's own units. */
export const UNIT = 20;
export const INK = "#1f2430";
const LIGHT = "#f7f3ea";
const DARK = "#e3dac6";
const HOLE = "#3d4350";

/** Opens the picture, and draws the board and its labels. Gives the labels' size. */
export function drawFrame(sink: ByteSink, size: Size, holes: readonly number[], subject: string): number {
  const { rows, cols } = size;
  const side = Math.max(rows, cols);
  const fontSize = Math.max(5.5, (side * UNIT) / 55);
  const margin = Math.ceil(fontSize * (1.6 + 0.5 * String(side).length));
  const [width, height] = [cols * UNIT + 2 * margin, rows * UNIT + 2 * margin];
  const scale = Math.min(4, Math.max(0.2, 1000 / Math.max(width, height)));
  const box = `x="${-margin}" y="${-margin}" width="${width}" height="${height}"`;
  sink.text(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${width} ${height}" ` +
      `width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}" role="img" ` +
      `font-family="Helvetica, Arial, sans-serif" text-anchor="middle">\n` +
      `<title>${subject} the ${rows}x${cols} board</title>\n` +
      `<rect ${box} fill="#fff"/>\n`,
  );
  drawBoard(sink, size, holes);
  drawLabels(sink, size, fontSize, margin);
  return fontSize;
}

export function centre(cell: number, cols: number): [number, number] {
  return [((cell % cols) + 0.5) * UNIT, (Math.floor(cell / cols) + 0.5) * UNIT];
}

function drawBoard(sink: ByteSink, { rows, cols }: Size, holes: readonly number[]): void {
  // As in chess, a1 is dark.
  const [first, second] = rows % 2 === 1 ? [DARK, LIGHT] : [LIGHT, DARK];
  sink.text(
    `<pattern id="squares" width="${2 * UNIT}" height="${2 * UNIT}" patternUnits="userSpaceOnUse">` +
      `<rect width="${2 * UNIT}" height="${2 * UNIT}" fill="${first}"/>` +
      `<path d="M${UNIT} 0h${UNIT}v${UNIT}H0v${UNIT}h${UNIT}z" fill="${second}"/></pattern>\n` +
      `<rect width="${cols * UNIT}" height="${rows * UNIT}" fill="url(#squares)" stroke="${HOLE}" stroke-width="0.5"/>\n`,
  );
  for (const cell of holes) {
    const [x, y] = centre(cell, cols);
    sink.text(`<rect x="${x - UNIT / 2}" y="${y - UNIT / 2}" width="${UNIT}" height="${UNIT}" fill="${HOLE}"/>\n`);
  }
}

/** Rows and columns are counted from 0 at the left and the top. Ranks are at the right, and files at the bottom. */
function drawLabels(sink: ByteSink, { rows, cols }: Size, fontSize: number, margin: number): void {
  const crowding = (fontSize * Math.max(2, 0.75 * String(cols).length)) / UNIT;
  const every = crowding <= 1.1 ? 1 : 5 * Math.ceil(crowding / 5);
  const label = (x: number, y: number, text: string | number): void =>
    sink.text(`<text x="${x}" y="${y}" dy=".35em">${text}</text>`);
  sink.text(`<g font-size="${fontSize.toFixed(1)}" fill="${INK}">`);
  for (let col = 0; col < cols; col += every) {
    label((col + 0.5) * UNIT, -margin / 2, col);
    label((col + 0.5) * UNIT, rows * UNIT + margin / 2, fileName(col));
  }
  for (let row = 0; row < rows; row += every) {
    label(-margin / 2, (row + 0.5) * UNIT, row);
    label(cols * UNIT + margin / 2, (row + 0.5) * UNIT, rows - row);
  }
  sink.text("</g>\n");
}
