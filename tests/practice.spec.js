// The trainer, the daily puzzle and the worksheet.
import { expectAccessible } from "./support/axe.js";
import { expect, openTab, stored } from "./support/fixtures.js";
import { puzzle, solve, test } from "./support/solving.js";

const PHONE = { width: 390, height: 664 };
const tags = (page) => page.locator(".dab-tags");
const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("the trainer keeps its board in view on a phone, and its rating across a reload", async ({
  page,
  bestLine,
}) => {
  await page.setViewportSize(PHONE);
  const batches = [];
  page.on("request", (request) => request.url().includes("/puzzles.") && batches.push(request));
  await page.goto("train/");
  for (let round = 0; round < 3; round++) {
    const widget = await puzzle(page);
    await expect(widget.board).toBeInViewport({ ratio: 1 });
    await solve(widget, bestLine);
    await expect(tags(page)).toContainText(", up ");
    await expectAccessible(page, "solved");
    await widget.doubleClick(widget.button("Next puzzle"));
    await expect(widget.status).toHaveText("Your turn");
    await expect(widget.board).toBeFocused();
    await page.clock.runFor(1000);
  }
  expect(batches.length).toBeLessThanOrEqual(4);
  const before = [await tags(page).textContent(), await (await puzzle(page)).position()];
  await page.reload();
  await expect(tags(page)).toHaveText(before[0]);
  expect(await (await puzzle(page)).position()).toBe(before[1]);
  await page.goto("privacy/");
  await expect(page.locator(".dab-contents")).toContainText("3 tries at puzzles");
});

test("a chosen theme outlasts a reload, and a second window shares the rating", async ({
  page,
  context,
}) => {
  await page.goto("train/");
  await puzzle(page);
  await page.getByLabel("Practise").selectOption("Loops");
  await page.reload();
  await expect(page.locator(".dab-prompt")).toContainText("Boxes are on offer");
  const other = await openTab(context, 1);
  await other.goto("train/#theme=pairs");
  await (await puzzle(other)).button("Hint").click();
  await expect(tags(other)).toContainText(", down ");
  await expect(tags(page)).toHaveText((await tags(other).textContent()).split(",")[0]);
});

test.describe("with no network", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("the trainer says so, and can try again", async ({ page }) => {
    await page.route("**/puzzles.*/*", (route) => route.abort(), { times: 1 });
    await page.goto("train/");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.getByRole("button", { name: "Try again" }).click();
    await puzzle(page);
  });
});

test("the calendar opens a past day's puzzle, and marks it once it is solved", async ({
  page,
  bestLine,
}) => {
  await page.clock.setSystemTime(new Date("2031-03-04T12:00:00"));
  await page.goto("daily/");
  const widget = await puzzle(page);
  const todays = await widget.position();
  await page.getByRole("button", { name: "2 March 2031", exact: true }).click();
  await expect(widget.root.locator(".dab-title")).toHaveText("Mar 2, 2031");
  await expect(widget.root).not.toHaveAttribute("data-position", todays);
  await solve(widget, bestLine);
  await page.reload();
  await expect(page.getByRole("button", { name: "2 March 2031, solved" })).toBeVisible();
  await expectAccessible(page, "calendar");
});

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("the day's puzzle outlasts a reload, and changes at the visitor's midnight", async ({
    page,
    bestLine,
  }) => {
    await page.clock.setSystemTime(new Date("2031-03-04T22:00:00+13:00"));
    await page.goto("daily/");
    const widget = await puzzle(page);
    const first = await widget.position();
    await expect(widget.root.locator(".dab-title")).toHaveText("Mar 4, 2031");
    await solve(widget, bestLine);
    await page.reload();
    await expect(tags(page)).toHaveText("Solved at the first try. Streak: 1 day.");
    expect(await widget.position()).toBe(first);
    await widget.button("Share result").click();
    await expect(page.locator(".dab-answer")).toContainText("Copied!");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Dots and Boxes puzzle, Mar 4, 2031\n🟪 Solved at the first try. Streak: 1 day.\n${page.url()}`,
    );
    await expectAccessible(page, "shared");

    await page.clock.fastForward("02:00:00");
    await expect(widget.root.locator(".dab-title")).toHaveText("Mar 5, 2031");
    expect(await widget.position()).not.toBe(first);
    await solve(widget, bestLine);
    await expect(tags(page)).toContainText("Streak: 2 days.");
    await page.goto("privacy/");
    await page.getByRole("button", { name: "Erase", exact: true }).click();
    await page.getByRole("button", { name: "Yes, erase" }).click();
    expect(await stored(page)).toEqual({});
  });
});

test("a worksheet prints six to a page, with the answers on their own sheet", async ({ page }) => {
  await page.goto("worksheet/");
  const puzzles = page.locator(".dab-sheet:not(.answers) li");
  await expect(puzzles).toHaveCount(6);
  await page.getByLabel("Difficulty").selectOption("Hard");
  await page.getByRole("combobox", { name: "Puzzles" }).selectOption("12");
  await page.getByRole("button", { name: "Other puzzles" }).click();
  await expect(puzzles).toHaveCount(12);
  const sheet = await page.locator(".dab-worksheet").innerHTML();
  await page.reload();
  await expect(puzzles).toHaveCount(12);
  expect((await page.locator(".dab-worksheet").innerHTML()).split("<section")[1]).toBe(
    sheet.split("<section")[1],
  );
  for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format }))).toBe(3);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.getByRole("button", { name: "Print" }).click();
  await expect(page).toHaveTitle("printed");
});

test("the grids take one sheet each, either way up", async ({ page }) => {
  await page.goto("print/");
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true]) {
      expect(pagesIn(await page.pdf({ format, landscape })), `${format} ${landscape}`).toBe(4);
    }
  }
});

test("no score breaks at its dash, at any width", async ({ page }) => {
  await page.goto("strategy/");
  const brokenScores = () => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const [range, broken] = [new Range(), []];
    while (texts.nextNode()) {
      for (const { 0: score, index } of texts.currentNode.data.matchAll(/\d+–\d+/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + score.length);
        if (range.getClientRects().length > 1) broken.push(score);
      }
    }
    return broken;
  };
  for (let width = 320; width <= 440; width += 4) {
    await page.setViewportSize({ width, height: 664 });
    expect(await page.evaluate(brokenScores), `${width} px`).toEqual([]);
  }
});
