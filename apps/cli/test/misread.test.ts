// Inputs that kt once misread. Each row of the index has a command, and the right answer in words.
import { readFileSync } from "node:fs";
import { dataPath } from "@kt/testing";
import { expect, test } from "vitest";
import { kt } from "./run-kt";

const cwd = dataPath("misread");
const ROWS = readFileSync(`${cwd}/INDEX.tsv`, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

const validTours = ({ stdout }) => stdout.match(/^(Tour \d+\. )?Valid:/gm)?.length;

/** What each phrase of an answer claims. */
const CLAIMS = [
  [/^(\d+) tours$/, (result, count) => expect(result.stdout).toMatch(new RegExp(`^Tours: +${count} `))],
  [/^(valid|one valid tour)$/, (result) => expect([result.status, validTours(result)]).toEqual([0, 1])],
  [/^two valid tours$/, (result) => expect([result.status, validTours(result)]).toEqual([0, 2])],
  [/^valid, (\d+x\d+)$/, ({ stdout }, size) => expect(stdout).toMatch(new RegExp(`^Valid:.*\nRead as .*, ${size} `))],
  [/^a note that an empty board was passed over$/, ({ stdout }) => expect(stdout).toMatch(/empty board.* passed over/)],
  [
    /^as now, with a warning that two marks were both taken as free$/,
    ({ stdout, stderr }) =>
      expect([stdout.includes("25"), stderr]).toEqual([
        true,
        expect.stringMatching(/"\." and "0" were both taken for free/),
      ]),
  ],
  [
    /^with (--hole-marks \S+) a tour of (\d+) squares$/,
    async (_, flag, squares, command) => {
      const { stdout, stderr } = await kt(`${command} ${flag}`, { cwd });
      expect([stdout.match(/\d+/g).length, stderr]).toEqual([Number(squares), ""]);
    },
  ],
  [
    /^exit 0 as now, but the first line says that it (covers \d+ of \d+ squares) and is a tour only if the rest are holes$/,
    ({ status, stdout }, covers) =>
      expect([status, stdout]).toEqual([0, expect.stringMatching(`^Valid.*${covers}.*only if .* are holes`)]),
  ],
  [
    /^refused, naming the word and its line$/,
    ({ status, stderr }) => expect([status, stderr]).toEqual([2, expect.stringMatching(/Line 1: "end"/)]),
  ],
  [
    /^invalid: from (\d+) to (\d+) is no knight's move$/,
    ({ status, stdout }, from, to) =>
      expect([status, stdout]).toEqual([
        1,
        expect.stringMatching(`From move ${from} .* to move ${to} .* not a knight's`),
      ]),
  ],
];

test.each(ROWS)("%s: %s", async (line, answer) => {
  const command = line.replace(/^kt /, "");
  const result = await kt(command, { cwd });
  for (const phrase of answer.split("; ")) {
    const [pattern, check] = CLAIMS.find(([each]) => each.test(phrase));
    await check(result, ...pattern.exec(phrase).slice(1), command);
  }
});
