// A frame drawn with `* * *` or `- - -` reads like a ring of holes. It is told from one by the grid, which has no such mark.
import type { Row } from "./rows";

/** The rows without their frame; the same array if they have none. */
export function withoutFrame(rows: readonly Row[]): readonly Row[] {
  if (rows.length < 3 || ![rows[0], rows[rows.length - 1]].some(({ text }) => /^[\s+|]*[*-]/.test(text ?? "")))
    return rows;
  return ["*", "-"].reduce(withoutFrameOf, rows);
}

function withoutFrameOf(rows: readonly Row[], mark: string): readonly Row[] {
  const isRule = ({ text }: Row): boolean =>
    text?.includes(mark) === true && !/[^\s+|]/.test(text.replaceAll(mark, ""));
  const body = rows.filter((row) => !isRule(row));
  const hasSides = body.every(
    ({ text = "" }) => text.trim().startsWith(`${mark} `) && text.trim().endsWith(` ${mark}`),
  );
  const inner = hasSides ? body.map((row) => withoutSides(row, mark)) : body;
  const rulesBetween = rows.slice(1, -1).filter(isRule).length;
  const isFramed =
    body.length > 0 &&
    (hasSides || body.length < rows.length) &&
    (rulesBetween === 0 || rulesBetween === body.length - 1) &&
    !inner.some(({ text = "" }) => text.split(/[\s|]+/).includes(mark));
  return isFramed ? inner : rows;
}

function withoutSides(row: Row, mark: string): Row {
  const text = (row.text as string).trimEnd().slice(0, -1).replace(mark, " ");
  return { ...row, text, entries: row.entries.slice(1, -1) };
}
