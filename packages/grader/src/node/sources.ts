// Picks the C++ files that make up the program, out of whatever else was handed in.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { depthOf, HEADER_FILE, SOURCE_FILE } from "./paths";

export interface Sources {
  /** The file with `main`, if there is one. */
  driver: string | undefined;
  others: string[];
  includeFolders: string[];
}

export function includedNames(code: string): string[] {
  return Array.from(code.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm), (match) => posix.basename(match[1]));
}

export function chooseSources(root: string, files: readonly string[]): Sources {
  const shallowFirst = files.toSorted((a, b) => depthOf(a) - depthOf(b));
  const headers = shallowFirst.filter((file) => HEADER_FILE.test(file));
  const sources = shallowFirst.filter((file) => SOURCE_FILE.test(file));
  const code = new Map(
    [...sources, ...headers].map((file) => [file, withoutComments(readFileSync(join(root, file), "latin1"))]),
  );
  const drivers = sources.filter((file) => /\bmain\s*\([^(){};]{0,200}\)[^{};]{0,40}\{/.test(code.get(file) ?? ""));
  const nearest = drivers.filter((file) => depthOf(file) === depthOf(drivers[0]));
  const driver = nearest.find((file) => /^main\./i.test(posix.basename(file))) ?? nearest[0];

  const home = posix.dirname(driver ?? sources[0] ?? ".");
  const otherHomes = new Set(drivers.map((file) => posix.dirname(file)).filter((folder) => folder !== home));
  const isNear = (file: string): boolean => posix.dirname(file) === home;
  // A file further away with a name already taken is an old copy; one that is #included is compiled already.
  const taken = new Set(
    [driver ?? "", ...sources.filter((file) => !drivers.includes(file)), ...headers]
      .filter(isNear)
      .flatMap((file) => includedNames(code.get(file) ?? "")),
  );
  const others: string[] = [];
  for (const file of [...sources.filter(isNear), ...sources.filter((each) => !isNear(each))]) {
    if (drivers.includes(file) || otherHomes.has(posix.dirname(file)) || taken.has(posix.basename(file))) continue;
    taken.add(posix.basename(file));
    others.push(file);
  }
  return { driver, others, includeFolders: [...new Set([home, ...headers.map((file) => posix.dirname(file))])] };
}

function withoutComments(code: string): string {
  return code.replace(/\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/g, " ");
}
