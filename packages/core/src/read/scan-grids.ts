import { parseSize, type SizeInput } from "../size";
import { BLANK, FREE } from "./cells";
import { normalise } from "./decode";
import { isLabelRun, withoutSideLabels } from "./labels";
import { type Row, readRows } from "./rows";
import { splitBefore } from "./split-tours";

export interface ScannedGrid {
  /** The numbers as written; -1 where a square has a mark instead. */
  numbers: number[][];
  /** The line of each row, from 1. */
  lines: number[];
}

/** Every grid of one size in a program's output. Unlike `parseTour`, it passes over whatever else is there. */
export function scanGrids(output: string, sizeInput: SizeInput): ScannedGrid[] {
  const size = parseSize(sizeInput);
  const area = size.rows * size.cols;
  const rows = readRows(normalise(output).split("\n")).flatMap((row): Row[] => {
    const cells = row.cells.filter((cell) => cell !== BLANK).map((cell) => Math.max(cell, FREE));
    if (isLabelRun(cells) && cells.length <= size.cols) return [];
    if (cells.length === area) {
      return Array.from({ length: size.rows }, (_, at) => ({
        ...row,
        cells: cells.slice(at * size.cols, (at + 1) * size.cols),
        afterBreak: at === 0,
      }));
    }
    return cells.length >= size.cols && cells.length <= size.cols + 2 ? [{ ...row, cells }] : [];
  });

  // Where each row stands alone, empty lines part rows and not grids.
  const paragraphs = splitBefore(rows, (row) => row.afterBreak);
  const blocks = paragraphs.some((paragraph) => paragraph.length >= size.rows) ? paragraphs : [rows];
  const grids: ScannedGrid[] = [];
  for (const block of blocks) {
    for (let top = 0; top + size.rows <= block.length; top += size.rows) {
      const part = block.slice(top, top + size.rows);
      // A banner with no newline leaves its own numbers in front of the first row.
      const numbers = withoutSideLabels(part.map((row) => row.cells)).map((cells, at) =>
        part[at].worded ? cells.slice(-size.cols) : cells,
      );
      if (numbers.every((cells) => cells.length === size.cols))
        grids.push({ numbers, lines: part.map((row) => row.line) });
    }
  }
  return grids;
}
