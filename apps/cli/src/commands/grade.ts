import { statSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { type Grade, gradeOutput, parseRubric, type Rubric } from "@kt/grader";
import {
  findSubmission,
  formatGrades,
  Gradebook,
  type GraderOptions,
  gradeAll,
  openClass,
  type ReportFormat,
  type Submission,
} from "@kt/grader/node";
import { attempt, Failure, NEGATIVE_VERDICT, warn } from "../failure";
import { GRADE_FORMATS } from "../formats";
import { readBytes, readText } from "../input";
import { interruptibly } from "../interrupt";
import { checkWritable, chooseFormat, emit, type OutputFlags } from "../output";
import { ProgressBar } from "../progress";
import { FeedbackFolder } from "./feedback-folder";

interface GradeFlags
  extends OutputFlags<ReportFormat>,
    Pick<GraderOptions, "command" | "template" | "sanitize" | "sandbox" | "timeout" | "memory" | "jobs"> {
  class?: boolean | string;
  start?: string;
  rubric?: string;
  out?: string;
  gradebook?: string;
  column?: string;
}

export async function grade(argument: string | undefined, flags: GradeFlags): Promise<void> {
  const paths = [argument, flags.class].filter((each) => typeof each === "string");
  if (paths.length !== 1) throw new Failure("Give one path: kt grade PATH, or kt grade --class PATH.");
  const [path] = paths;
  const format = chooseFormat(flags, GRADE_FORMATS);
  if (flags.gradebook !== undefined && !flags.class) throw new Failure("--gradebook needs --class.");
  if (flags.column !== undefined && flags.gradebook === undefined) throw new Failure("--column needs --gradebook.");
  for (const input of [path, flags.template])
    if (input !== undefined && input !== "-") attempt(`read ${input}`, () => statSync(input));
  const rubric = flags.rubric === undefined ? undefined : parseRubric(await readText(flags.rubric));
  const feedback = flags.out === undefined ? undefined : new FeedbackFolder(flags.out);
  checkWritable(flags.output);

  const grades = await (flags.class ? gradeClass : gradeOne)(path, flags, rubric, feedback);
  if (!flags.class && grades[0].score < grades[0].maxScore) process.exitCode = NEGATIVE_VERDICT;
  await emit([formatGrades(grades, format, flags.class !== undefined)], flags.output);
}

async function gradeOne(path: string, flags: GradeFlags, rubric?: Rubric, feedback?: FeedbackFolder): Promise<Grade[]> {
  const submission = path === "-" ? null : await findSubmission(path, flags.command !== undefined);
  if (submission) return run([submission], path, flags, rubric, feedback);
  const graded = gradeOutput(await readText(path), {
    start: flags.start,
    name: path === "-" ? undefined : basename(path),
    rubric,
  });
  await feedback?.write(graded, graded.name);
  return [graded];
}

async function gradeClass(
  path: string,
  flags: GradeFlags,
  rubric?: Rubric,
  feedback?: FeedbackFolder,
): Promise<Grade[]> {
  const { gradebook: original } = flags;
  const copy =
    original &&
    join(flags.out ?? dirname(original), `${basename(original, extname(original))}-graded${extname(original)}`);
  const ownFiles = [flags.out, flags.template, flags.rubric, flags.output, original, copy].flatMap((file) =>
    file ? [resolve(file)] : [],
  );
  const students = await openClass(path, (file) => ownFiles.includes(resolve(file)));
  try {
    const gradebook = original
      ? new Gradebook(await readBytes(original), flags.column, students.assignment)
      : undefined;
    checkWritable(copy);
    warnOf("Not submissions, so ignored", students.ignored);
    const grades = await run(students.submissions, path, flags, rubric, feedback);
    if (gradebook) {
      const { bytes, withoutRow, withoutSubmission } = gradebook.fill(grades);
      await emit([bytes], copy);
      warn(`Wrote ${grades.length - withoutRow.length} marks into "${gradebook.column}" of ${copy}.`);
      warnOf("Graded, but not in the gradebook", withoutRow);
      warnOf("In the gradebook, but with no submission", withoutSubmission);
    }
    return grades;
  } finally {
    students.close();
  }
}

async function run(
  submissions: Submission[],
  path: string,
  flags: GradeFlags,
  rubric?: Rubric,
  feedback?: FeedbackFolder,
): Promise<Grade[]> {
  if (flags.start !== undefined)
    throw new Failure("--start is for a saved output; a program is run from all 25 starts.");
  const bar = new ProgressBar();
  let done = 0;
  feedback?.reserve(submissions.map(({ name }) => name));
  const onGraded = async (graded: Grade, index: number): Promise<void> => {
    bar.update(++done / submissions.length, `${done} of ${submissions.length} graded`);
    await feedback?.write(graded, submissions[index].name);
  };
  const secrets = [path, flags.out, flags.gradebook].filter((secret) => secret !== undefined);
  try {
    return await interruptibly((signal) =>
      gradeAll(submissions, { ...flags, rubric, secrets, signal, warn, onGraded }),
    );
  } finally {
    bar.clear();
  }
}

function warnOf(what: string, names: readonly string[]): void {
  if (names.length > 0) warn(`${what}: ${names.map((name) => name.replaceAll("\n", " ")).join(", ")}.`);
}
