// What kt's own apps share with core. It is no promise: anything here may change in any release.

export { directionOf } from "./model/moves";
export { isKnightMove, type Pair } from "./model/pair";
export { fileName } from "./model/square";
export { detectUtf16 } from "./notation/read/decode";
export { readDrawnBoard } from "./notation/read/drawn-board";
export { NOTATIONS } from "./notation/read/reading";
export { MAX_COUNTABLE_WIDTH, MAX_TEXT_LENGTH } from "./query/limits";
export { checkChoice, checkFields } from "./query/options";
export { parseOrder } from "./query/parse-order";
export { ANY, type CheckedQuery } from "./query/query";
export { type Random, seededRandom } from "./support/random";
export { plural, quote, withAdvice, withAdvisedProblems, withCommas } from "./support/wording";
export { describeProviso } from "./verify/describe-reading";
export { drawVerdict } from "./verify/draw-verdict";
export { type Happening, SLIPS, type Slip, type Variant } from "./walkthrough/machine";
export type { Moment, MoveState, Scene, SceneMove } from "./walkthrough/scene";
export { type Goal, Walkthrough } from "./walkthrough/walkthrough";
