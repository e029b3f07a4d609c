import type { Problem } from "../query";
import { ruleOutByColours } from "./colours";
import { ruleOutByFixedMoves } from "./fixed-moves";
import type { Reason } from "./reason";
import { ruleOutOnRectangle } from "./rectangle";
import { ruleOutByShape } from "./shape";

/** A cheap proof that a problem has no tour, if one is known. `null` promises nothing. */
export function ruleOut(problem: Problem): Reason | null {
  return (
    ruleOutByColours(problem) ?? ruleOutOnRectangle(problem) ?? ruleOutByFixedMoves(problem) ?? ruleOutByShape(problem)
  );
}
