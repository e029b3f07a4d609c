import type { CountProgress } from "@kt/core";
import { ProgressBar } from "./progress";

/** Before this much has been done, the pace says little. */
const TELLING_SHARE = 0.02;

export class CountProgressBar extends ProgressBar {
  /** Where this run took up the count: a resumed one starts part of the way through. */
  private origin: { fraction: number; time: number } | undefined;

  show({ fraction, bytes, diskBytes }: CountProgress): void {
    if (!this.origin?.fraction) this.origin = { fraction, time: Date.now() };
    const done = fraction - this.origin.fraction;
    const secondsLeft = ((Date.now() - this.origin.time) / 1000) * ((1 - fraction) / done);
    const parts = [
      `${Math.floor(100 * fraction)}%`,
      done >= TELLING_SHARE && `about ${duration(secondsLeft)} left`,
      size(bytes),
      diskBytes !== undefined && `${size(diskBytes)} on disk`,
    ];
    this.update(fraction, parts.filter(Boolean).join(", "));
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function size(bytes: number): string {
  return bytes < 2 ** 30 ? `${Math.round(bytes / 2 ** 20)} MiB` : `${(bytes / 2 ** 30).toFixed(1)} GiB`;
}
