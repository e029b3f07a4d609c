// A cursor is "START.DIRECTIONS.CHECK". It holds the whole state of a search, so it works in any process.
import { KtError } from "../errors";
import type { Problem } from "../query";

export interface Place {
  start: number;
  position: number[];
}

export function formatCursor(problem: Problem, { start, position }: Place): string {
  const body = `${start}.${position.join("")}`;
  return `${body}.${checksum(problem, body)}`;
}

export function parseCursor(problem: Problem, cursor: string): Place {
  const match = /^((\d{1,4})\.([0-8]*))\.(\w+)$/.exec(String(cursor));
  if (!match || match[4] !== checksum(problem, match[1]) || match[3].length >= problem.squares) {
    throw new KtError("invalid-cursor", "The cursor is damaged, or belongs to another query.");
  }
  return { start: Number(match[2]), position: Array.from(match[3], Number) };
}

/** FNV-1a over the query and the place. It catches accidents; a forged cursor is just another place to start. */
function checksum({ rows, cols, holes, givens, start, end, closed, order }: Problem, body: string): string {
  const text = JSON.stringify([rows, cols, [...holes], [...givens], start, end, closed, order, body]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
