import { type Command, race, type Settings } from "./measure";

export type Target = { atLeast: number } | { atMost: number };

export function report(what: string, value: number, unit: string, target?: Target, detail = ""): void {
  let verdict = "";
  if (target) {
    const [isMet, bound] =
      "atLeast" in target
        ? [value >= target.atLeast, `>= ${target.atLeast}`]
        : [value <= target.atMost, `<= ${target.atMost}`];
    verdict = `${isMet ? "met" : "MISSED"} ${bound}`;
  }
  console.log(
    `${what.padEnd(62)}${`${rounded(value)} ${unit}`.padStart(12)}  ${verdict.padEnd(15)}${detail}`.trimEnd(),
  );
}

export function reportRatio(what: string, over: number, under: number, target?: Target): void {
  report(what, over / under, "x", target, `${rounded(over)} / ${rounded(under)} ms`);
}

/** How many times faster than a peer each command is, or just its time if that peer was not given. */
export async function reportAgainstPeer(
  what: string,
  own: Command,
  peer: string,
  atLeast: number,
  { peers }: Settings,
  rounds = 3,
): Promise<void> {
  if (!peers[peer]) return report(what, (await race(rounds, own))[0], "ms", undefined, `no --peer ${peer}=COMMAND`);
  const [ours, theirs] = await race(rounds, own, peers[peer]);
  reportRatio(`${what}: ${peer} / kt`, theirs, ours, { atLeast });
}

function rounded(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}
