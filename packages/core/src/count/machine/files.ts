import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, rmSync, writeFileSync } from "node:fs";

/** The ending of a file that is still being written, or whose writer was killed. */
export const UNFINISHED = /\.[0-9a-f-]{36}\.tmp$/;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Writes under another name, and has `publish` give the file its own once it is safely on the disk. */
export function writeWhole(path: string, pieces: Uint8Array[], publish: (from: string, to: string) => void): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    const file = openSync(draft, "wx");
    try {
      for (const piece of pieces) writeFileSync(file, piece);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    publish(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes the names in a folder last through a power cut, where the system allows a folder to be opened. */
export function syncFolder(path: string): void {
  try {
    const folder = openSync(path, "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {}
}
