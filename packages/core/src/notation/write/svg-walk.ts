// A knight's walk over a drawn board: a line shaded from start to end, and the numbers where they fit.
import type { Size } from "../../model/size";
import type { ByteSink } from "./byte-sink";
import { centre, INK } from "./svg-board";

export interface Walk extends Size {
  /** The cells in the order visited. */
  path: ArrayLike<number>;
  /** The move number on each cell; 0 for none. */
  numbers: ArrayLike<number>;
  /** What the author calls move 1. */
  firstNumber: number;
  closed: boolean;
}

const MAX_SIDE_NUMBERED = 30;
const MAX_SHADES = 240;
const SECONDS_PER_MOVE = 0.25;
const MAX_SECONDS = 20;
/** A viewer that cannot animate, or a reader who has asked for less motion, gets the finished picture. */
const ANIMATION =
  "<style>@keyframes draw{from{stroke-dashoffset:1;visibility:hidden}}@keyframes show{from{visibility:hidden}to{visibility:hidden}}" +
  "@media (prefers-reduced-motion:reduce){*{animation:none!important}}</style>\n";
/** Teal through indigo and magenta to orange: all dark enough to carry white numbers. */
const SHADES = [
  [0, 133, 124],
  [37, 99, 201],
  [109, 63, 196],
  [190, 40, 130],
  [205, 80, 10],
];

/** The colour of a tour's line, `along` being 0 at its start and 1 at its end. */
function shadeAt(along: number): string {
  const place = Math.min(Math.max(along, 0), 1) * (SHADES.length - 1);
  const index = Math.min(Math.floor(place), SHADES.length - 2);
  const mixed = SHADES[index].map((from, part) =>
    Math.round(from + (SHADES[index + 1][part] - from) * (place - index)),
  );
  return `#${mixed.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

export function* drawWalk(
  sink: ByteSink,
  walk: Walk,
  labelSize: number,
  animate: boolean = false,
): Generator<void, void> {
  const isNumbered = Math.max(walk.rows, walk.cols) <= MAX_SIDE_NUMBERED;
  const pace = animate ? Math.min(SECONDS_PER_MOVE, MAX_SECONDS / walk.path.length) : 0;
  if (animate) sink.text(ANIMATION);
  yield* drawLine(sink, walk, isNumbered ? 1.3 : 3.4, pace);
  drawStops(sink, walk, isNumbered, labelSize, pace);
}

function seconds(amount: number): string {
  return `${Number(amount.toFixed(3))}s`;
}

function hiddenFor(delay: number): string {
  return delay > 0 ? ` style="animation:show ${seconds(delay)}"` : "";
}

/** `pace` is the seconds for each move, or 0 for a still picture. */
function* drawLine(
  sink: ByteSink,
  { path, cols, closed }: Walk,
  thickness: number,
  pace: number,
): Generator<void, void> {
  const { length } = path;
  const movesPerShade = Math.ceil(length / MAX_SHADES);
  sink.text(`<g fill="none" stroke-width="${thickness}" stroke-linecap="round" stroke-linejoin="round">\n`);
  for (let number = 1; number < length; yield) {
    const last = Math.min(number + movesPerShade, length);
    const timing = `${seconds((last - number) * pace)} linear ${seconds((number - 1) * pace)}`;
    const motion = pace > 0 ? ` pathLength="1" stroke-dasharray="1" style="animation:draw ${timing} backwards"` : "";
    sink.text(`<polyline stroke="${shadeAt(number / length)}"${motion} points="${centre(path[number - 1], cols)}`);
    for (; number < last; number++) sink.text(` ${centre(path[number], cols)}`);
    sink.text('"/>\n');
  }
  if (closed) {
    const points = `${centre(path[length - 1], cols)} ${centre(path[0], cols)}`;
    const dots = `stroke-dasharray="${thickness / 4} ${thickness * 2}"`;
    sink.text(`<polyline stroke="${INK}" ${dots}${hiddenFor(length * pace)} points="${points}"/>\n`);
  }
  sink.text("</g>\n");
}

/** A numbered disc on every square, or on a crowded board just the two ends. The ends are ringed. */
function drawStops(sink: ByteSink, walk: Walk, isNumbered: boolean, labelSize: number, pace: number): void {
  const { numbers, cols, firstNumber } = walk;
  const { length } = walk.path;
  const radius = isNumbered ? (length < 100 ? 5.4 : 6.4) : labelSize * 0.6;
  sink.text(`<g font-size="${length < 100 ? 6 : 5.8}" font-weight="bold" fill="#fff">\n`);
  for (let cell = 0; cell < numbers.length; cell++) {
    const number = numbers[cell];
    const isEnd = number === 1 || number === length;
    if (number === 0 || !(isNumbered || isEnd)) continue;
    const [x, y] = centre(cell, cols);
    const hidden = hiddenFor((number - 1) * pace);
    if (isEnd)
      sink.text(
        `<circle cx="${x}" cy="${y}" r="${(radius * 1.32).toFixed(1)}" stroke="${INK}" stroke-width="${(radius / 7).toFixed(1)}"${hidden}/>`,
      );
    sink.text(
      `<circle cx="${x}" cy="${y}" r="${radius.toFixed(1)}" fill="${shadeAt((number - 1) / Math.max(length - 1, 1))}"${hidden}/>`,
    );
    sink.text(isNumbered ? `<text x="${x}" y="${y}" dy=".35em"${hidden}>${number - 1 + firstNumber}</text>\n` : "\n");
  }
  sink.text("</g>\n");
}
