import { readFileSync } from "node:fs";
import { hasChromium } from "@kt/testing";
import { describe, expect, test } from "vitest";
import { button, expectAddress, open, page, press, sees, useBrowser } from "./drive";

describe.skipIf(!hasChromium())("in Chromium", () => {
  useBrowser();

  const said = () => page.locator(".commentary").innerText();
  const currentLine = () => page.locator(".code [aria-current]").innerText();
  const moves = async () =>
    (await page.locator(".eight-moves li").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

  test("steps, retreats, plays, pauses and reaches the end", async () => {
    await open("#view=watch&size=3x4&start=1,0");
    await sees("Move 1 to 1,0. Next is A, to 0,2.");
    expect(await page.locator(".candidate").allTextContents()).toEqual(["A", "B"]);
    await press("Step");
    await sees("Move 2 to 0,2");
    await press("Next tour");
    await sees("Tour 1 is complete");
    await press("Step");
    await sees(/Retreat from \d,\d to/);
    await press("Play");
    await press("Pause");
    await press("To the end");
    await sees("The search is over, with 4 tours");
    await press("Restart");
    await sees("Move 1 to 1,0");
    expect(await page.locator("dd").allTextContents()).toEqual(["1", "1", "1", "0"]);
  });

  test("shows the handout's own code, its current line, and the stack", async () => {
    await open("#view=watch&start=3,3");
    const source = readFileSync(new URL("../../../packages/core/src/knights-tour.ts", import.meta.url), "utf8");
    const lines = await page.locator(".code li").allInnerTexts();
    expect([lines.length > 20, lines.filter((line) => !source.includes(line))]).toEqual([true, []]);
    expect(await currentLine()).toBe("this.move(next.row, next.col);");
    await press("Step");
    expect(await page.locator(".stack li").allInnerTexts()).toEqual(["move(4, 1) G H", "move(3, 3) F G H"]);
    await press("Dead end");
    expect(await currentLine()).toBe("return moves;");
    await press("Next tour");
    expect(await currentLine()).toBe("this.print();");
  });

  test("keys go back, out, to a dead end and to the end", async () => {
    await open("#view=watch&start=3,3");
    await page.keyboard.press("d");
    const deadEnd = await said();
    expect(deadEnd).toMatch(/is a dead end/);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    expect(await said()).toBe(deadEnd);
    for (const key of ["r", "ArrowRight", "o"]) await page.keyboard.press(key);
    await sees("Retreat from 4,1 to 3,3");
    await page.keyboard.press("e");
    await sees("over, with 56 tours");
    await page.keyboard.press("ArrowLeft");
    await sees(/Retreat from .* to 3,3/);
  });

  test("the search survives a reload, another view, Back, and a click on the board", async () => {
    await open("#view=watch&start=3,3");
    for (const key of ["t", "t", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    const moment = await said();
    await expectAddress(/call=\d+&back=2$/);
    await page.reload();
    await sees(moment);
    await page.getByRole("link", { name: "Check" }).click();
    await page.getByRole("link", { name: "Watch the search" }).click();
    await sees(moment);
    await press("Row 0, column 0");
    expect(await said()).toBe(moment);
    await press("Start again from 0,0");
    await sees("Move 1 to 0,0");
    await page.goBack();
    await sees(moment);
  });

  test("a link a million calls in opens, and steps back", async () => {
    await open("#view=watch&size=8&call=1000000");
    await sees("1,000,000");
    await press("Back");
    await sees("999,999");
  });

  test("a run with no end in sight can be stopped", async () => {
    await open("#view=watch&size=8");
    await press("To the end");
    await press("Stop");
    await button("Play").waitFor();
    await expectAddress(/call=\d{5,}/);
  });

  test("each of the eight moves says why it is open or not", async () => {
    await open("#view=watch&start=3,3");
    for (const key of ["ArrowRight", "o"]) await page.keyboard.press(key);
    await sees("The eight moves from 3,3");
    expect((await moves()).slice(3, 7)).toEqual([
      "D 2 down, 1 left off the board",
      "E 1 down, 2 left 4,1: tried already",
      "F 1 up, 2 left 2,1: open, and next",
      "G 2 up, 1 left 1,2: open",
    ]);
    await page.keyboard.press("ArrowRight");
    expect(await moves()).toContain("B 1 down, 2 right 3,3: visited");
    await page.getByLabel("Prune").check();
    await press("Dead end");
    expect(String(await moves())).toMatch(/pruned, as .*no way/);
  });

  test("at top speed it shows every tour", async () => {
    await open("#view=watch&size=3x4&start=1,0");
    await page.evaluate(() => {
      window.told = new Set();
      new MutationObserver(() => window.told.add(document.querySelector(".commentary strong").textContent)).observe(
        document.body,
        {
          subtree: true,
          characterData: true,
          childList: true,
        },
      );
    });
    await page.getByRole("slider").press("End");
    await press("Play");
    await sees("The search is over");
    expect(await page.evaluate(() => [...window.told].filter((text) => /complete/.test(text)).length)).toBe(4);
  });

  test.each([
    ["The square is not cleared", "// this.board[row][col] = 0;", "0 boards printed"],
    ["m is not restored", "// this.m--;", "1 board printed"],
    ["A wrong bound", "r < this.boardSize - 1", "0 boards printed"],
  ])("the slip %j shows in the code, and finds no tour", async (label, code, ending) => {
    await open("#view=watch&start=3,3");
    await page.getByLabel("A classic slip").selectOption({ label });
    expect(await page.locator(".slipped").innerText()).toContain(code);
    await press("Next tour");
    await sees(/It is no tour|The search is over/);
    await page.keyboard.press("e");
    await sees(ending);
  });
});
