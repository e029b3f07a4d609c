const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/** One line on stderr that is redrawn in place. It shows only on a terminal, and only once a job has taken a moment. */
export class ProgressBar {
  private drawnAt = Date.now();
  private isVisible = false;

  update(fraction: number, label: string): void {
    if (!process.stderr.isTTY || process.env.TERM === "dumb" || Date.now() - this.drawnAt < REDRAW_MS) return;
    const filled = Math.round(BAR_WIDTH * Math.min(1, fraction));
    const line = `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${label}`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.drawnAt = Date.now();
    this.isVisible = true;
  }

  clear(): void {
    if (this.isVisible) process.stderr.write("\r\x1b[K");
    this.isVisible = false;
  }
}
