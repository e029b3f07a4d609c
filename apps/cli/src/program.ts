// Declares the commands. Each one's code is loaded only when it runs.
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { BAD_INPUT, reportFailure, warn } from "./failure";
import { addExamples, addOutputFlags, addQueryFlags, seconds, wholeNumberFrom } from "./flags";
import { LIST_FORMATS } from "./formats";
import { STDOUT, writeAll } from "./write-all";

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("kt")
    .description(
      "A knight's tour toolkit.\n\nkt ROW COL prints every tour of the 5x5 board from that square (0 to 4 each).",
    )
    .usage("ROW COL | <command> [options]")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => writeAll(STDOUT, text),
      outputError: (text) => warn(text.replace(/^error: /, "").trim()),
    });
  addExamples(program, [
    ["kt 3 3", "the assignment: 56 tours from row 3, column 3"],
    ["kt list --size 6 --closed --limit 2", "the first two closed tours of 6x6"],
  ]);
  declareList(program.command("list"));
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else reportFailure(error);
  }
}

function declareList(command: Command): void {
  addQueryFlags(command.description("print every tour, in the order of the plain recursion"))
    .option("--order <moves>", 'the eight moves in the order tried, like --order="-2,1;-1,2;…"')
    .option("--limit <n>", "stop after this many tours", wholeNumberFrom(0))
    .option("--timeout <seconds>", "give up after this long, with exit status 3", seconds)
    .action(async (flags) => (await import("./commands/list")).list(flags));
  addOutputFlags(command, LIST_FORMATS);
  addExamples(command, [
    ["kt list --start d2", "the same as kt 3 3"],
    ["kt list --size 8 --limit 1 --format moves", "the first tour of a chessboard"],
    ["kt list --size 3x10 --closed -o tours.json", "every closed tour, as JSON"],
  ]);
}
