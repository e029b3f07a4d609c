import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hasChromium, launchChromium, scratch } from "@kt/testing";
import { describe, expect, test } from "vitest";
import { expectRefusal, kt } from "./run-kt";

const SWAPPED = " 1  4  7 10\n12  9  2  6\n 3  5 11  8\n";

async function drawn(command, name, input = "") {
  const file = join(scratch(), name);
  return { ...(await kt(`${command} -o ${file}`, { input })), file };
}

test.each(["find --size 8", "puzzle --size 5 --seed 1", "find --size 3x2000", "verify"])(
  "kt %s writes a real PNG",
  async (command) => {
    const { file, stderr } = await drawn(command, "x.png", SWAPPED);
    const bytes = readFileSync(file);
    expect([bytes.toString("latin1", 0, 4), stderr]).toEqual(["\x89PNG", ""]);
    expect(Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20))).toBeLessThanOrEqual(6000);
    expectRefusal(await kt(`verify ${file}`), /is a picture/);
    expectRefusal(await kt(`find --board ${file}`), /is a picture/);
  },
);

test.each([
  ["find", "x.gif", /cannot make a \.gif picture.*gets text.*\.png or \.svg/],
  ["find", "x.JPG", /cannot make a \.jpg picture/],
  ["list --start 3,3", "x.png", /cannot make a \.png picture.*gets text\.\n/],
])("kt %s -o %s gets text, and says so", async (command, name, warning) => {
  const { file, stderr, status } = await drawn(command, name);
  expect([readFileSync(file, "utf8"), stderr, status]).toEqual([
    (await kt(command)).stdout,
    expect.stringMatching(warning),
    0,
  ]);
});

test("only an SVG can be animated", async () => {
  expectRefusal(await drawn("find --animate", "x.png"), /--animate makes an SVG/);
  expect((await kt("find --animate")).stdout).toMatch(/^<svg/);
});

test("verify marks the squares that its verdict names, and still gives the verdict", async () => {
  const { file, stdout, status } = await drawn("verify", "x.svg", SWAPPED);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^Invalid: From move 4 at 0,1 .* to move 5 at 2,1 /)]);
  const boxes = readFileSync(file, "utf8")
    .split('stroke="#d40000"')[1]
    .matchAll(/x="(.*?)" y="(.*?)"/g);
  expect([...boxes].map(([, x, y]) => `${Math.floor(y / 20)},${Math.floor(x / 20)}`)).toEqual(["0,1", "2,1"]);
});

test.each([5, 40])("a picture of size %i has the labels that the text uses", async (size) => {
  const { stdout } = await kt(`find --size ${size} --format svg`);
  const labelsAt = (axis, value) =>
    [...stdout.split("<g ")[1].matchAll(/<text x="(?<x>.*?)" y="(?<y>.*?)".*?>(?<text>\w+)</g)]
      .filter(({ groups }) => groups[axis] === value)
      .map(({ groups }) => groups.text);
  expect([labelsAt("y", "10"), labelsAt("x", "10")]).toEqual([
    ["0", String(size)],
    ["0", "a"],
  ]);
});

describe.skipIf(!hasChromium())("in a browser", () => {
  test("the PNG looks like the SVG, numbers and all", async () => {
    const browser = await launchChromium();
    const page = await browser.newPage();
    const [svg, png] = await Promise.all(
      ["svg", "png"].map(async (ending) =>
        readFileSync((await drawn("puzzle --size 5 --seed 1", `x.${ending}`)).file, "base64"),
      ),
    );
    const inks = await page.evaluate(
      (sources) =>
        Promise.all(
          sources.map(async (src) => {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            const context = new OffscreenCanvas(800, 800).getContext("2d");
            context.drawImage(image, 0, 0, 800, 800);
            // Inside the frame, only the given numbers are dark.
            return context.getImageData(90, 90, 620, 620).data.filter((value, at) => at % 4 === 0 && value < 100)
              .length;
          }),
        ),
      [`data:image/svg+xml;base64,${svg}`, `data:image/png;base64,${png}`],
    );
    expect(inks[0]).toBeGreaterThan(500);
    expect(Math.abs(Math.log2(inks[1] / inks[0]))).toBeLessThan(0.7);
    await browser.close();
  });

  test("an animated tour draws itself, and ends as the still picture", async () => {
    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.goto(pathToFileURL((await drawn("find --animate", "x.svg")).file).href);
    const shownAt = (ms) =>
      page.evaluate((time) => {
        window.all ??= document.getAnimations();
        for (const animation of window.all) {
          animation.pause();
          animation.currentTime = time;
        }
        return [...document.querySelectorAll("polyline")].filter(
          (line) => getComputedStyle(line).visibility === "visible",
        ).length;
      }, ms);
    expect([await shownAt(100), await shownAt(2600), await shownAt(9000)]).toEqual([1, 11, 24]);
    await browser.close();
  });
});
