import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Grade } from "@kt/grader";
import { formatGrades } from "@kt/grader/node";
import { attempt } from "../failure";
import { emit } from "../output";

/** One text file per student, under a name that is safe on any system and never shared. */
export class FeedbackFolder {
  private readonly files = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(private readonly folder: string) {
    attempt(`create ${folder}`, () => mkdirSync(folder, { recursive: true }));
  }

  /** Naming everyone before the work starts keeps the names from depending on who finishes first. */
  reserve(students: readonly string[]): void {
    for (const student of students) this.fileOf(student);
  }

  write(grade: Grade, student: string): Promise<void> {
    return emit([formatGrades([grade], "text", false)], this.fileOf(student));
  }

  private fileOf(student: string): string {
    const known = this.files.get(student);
    if (known) return known;
    const safe = [...student.replace(/[^\p{L}\p{N}._@-]|^[.-]/gu, "_")].slice(0, 50).join("");
    let name = safe;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${safe}-${copy}`;
    this.taken.add(name.toLowerCase());
    this.files.set(student, join(this.folder, `${name}.txt`));
    return this.fileOf(student);
  }
}
