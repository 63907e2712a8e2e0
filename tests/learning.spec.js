import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expectAccessible } from "./support/axe.js";
import { repo, siteGen } from "./support/build-sites.js";
import { test as base, expect, stored } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const test = base.extend({
  /** The native solver's line for a position, which the widget knows nothing of. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  bestLine: async ({}, use) => {
    const solver = spawn(siteGen, ["analyse", "--json", "--time-ms", "60000"]);
    const answers = createInterface(solver.stdout)[Symbol.asyncIterator]();
    await use(async (position) => {
      solver.stdin.write(`${position}\n`);
      return JSON.parse((await answers.next()).value).move;
    });
    solver.stdin.end();
  },
});

const puzzle = (page, index) => new Game(page, index, ".dab-puzzle").ready();

async function solve(widget, bestLine) {
  while (!(await widget.is("solved"))) {
    await widget.draw(await bestLine(await widget.position()));
    expect(await widget.is("failed")).toBe(false);
  }
  await expect(widget.root.locator(".dab-explanation")).toBeVisible();
}

const lessons = readdirSync(join(repo, "content/learn")).filter((name) => name !== "index.md");

for (const lesson of lessons) {
  test(`the exercises of ${lesson} can be finished`, async ({ page, bestLine }) => {
    await page.goto(`learn/${lesson.replace(".md", "/")}`);
    const count = await page.locator(".dab-puzzle").count();
    expect([2, 3]).toContain(count);
    for (let index = 0; index < count; index++) await solve(await puzzle(page, index), bestLine);
    await page.reload();
    await expect(page.locator(".dab-badge")).toHaveCount(count);
    await expect(page.getByRole("link", { name: /^Next: / })).toBeVisible();
  });
}

for (const half of [0, 1]) {
  test(`every ${half ? "even" : "odd"}-numbered puzzle can be finished, with the wasm loaded once`, async ({
    page,
    context,
    bestLine,
  }) => {
    test.slow();
    const wasm = [];
    context.on("request", (request) => /\.(wasm|bin)$/.test(request.url()) && wasm.push(request));
    await page.goto("puzzles/");
    const count = await page.locator(".dab-puzzle").count();
    expect(count).toBeGreaterThanOrEqual(30);
    for (let index = half; index < count; index += 2)
      await solve(await puzzle(page, index), bestLine);
    expect(wasm).toHaveLength(1);
  });
}

test("a run of boxes can be taken to its end, past the goal", async ({ page }) => {
  await page.goto("learn/claiming-boxes/");
  const widget = await puzzle(page, 0);
  await widget.draw("b1b2", "a2b2", "b2b3", "c2c3");
  await expect(widget.root.locator(".dab-notice")).toContainText("Finish your turn");
  await widget.draw("c2d2");
  await expect(widget.status).toHaveText("Solved!");
  expect(await widget.openLines()).toEqual([]);
});

test("a wrong line is refuted; then retry, hint and solution work by keyboard", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("learn/cheapest-sacrifice/");
  const widget = await puzzle(page, 0);
  const start = await widget.position();
  await widget.board.press("h");
  await expect(widget.spoken).toContainText("gives away only one. Proven best");
  await widget.draw(
    await widget.root.locator("[data-line]:not(.drawn, .marked)").last().getAttribute("data-line"),
  );
  await expect(widget.root.locator(".dab-notice")).toContainText(/Not that one\. \w+ costs \d box/);
  expect(await widget.openLines()).toEqual([]);
  await expectAccessible(page, "refuted");

  await widget.button("Show solution").press("Enter");
  await widget.settle();
  await expect(widget.spoken).toContainText("You win!");
  expect(await stored(page)).toEqual({});
  await widget.button("Retry").press("Enter");
  expect(await widget.position()).toBe(start);
  while (!(await widget.is("solved"))) {
    await page.keyboard.press("h");
    await expect(widget.spoken).toContainText("Hint:");
    await page.keyboard.press("Enter");
    await widget.settle();
  }
  await expectAccessible(page, "solved");
  await page.goto("privacy/");
  await expect(page.locator(".dab-contents")).toContainText("1 solved puzzle");
});

const OPENED =
  "./#position=3x3,a1b1,b1c1,c1d1,a2b2,b2c2,c2d2,a3b3,b3c3,d2d3,d3d4,a4b4,b4c4,c4d4,a1a2,b1b2";

test("the hint and the overlay explain the position", async ({ page }) => {
  const game = await Game.open(page, OPENED);
  await expect(game.board.locator(".dab-bands path")).toHaveCount(0);
  await game.fromMenu("Show chains");
  await expect(game.spoken).toHaveText("1 long chain, 0 loops, 0 safe lines.");
  await expect(game.board.getByRole("gridcell", { name: "in a chain of 6" })).toHaveCount(6);
  await game.button("Hint").click();
  await expect(game.spoken).toHaveText(
    "Hint: d1d2 hands back two to keep control. Proven best: with perfect play it wins 7–2.",
  );
  await expect(game.line("d1d2")).toHaveClass(/marked/);
  await expectAccessible(page, "hint and overlay");
});

test("the review names the line that lost, and play can resume from it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await Game.open(page, OPENED);
  const start = await game.position();
  await game.draw("c1c2", "d1d2", "a2a3");
  await game.button("Review").press("Enter");
  await expect(game.button("Back")).toBeFocused();
  await expect(game.root.locator(".dab-review")).toHaveAttribute("data-complete");
  await page.keyboard.press("Enter");
  await expect(game.spoken).toContainText("Before line 24.");
  await game
    .button("Line 16: You drew c1c2, which cost 4 boxes and lost the game. d1d2 was better.")
    .press("Enter");
  await expect(game.line("d1d2")).toHaveClass(/marked/);
  await expectAccessible(page, "review");
  await game.button("Try again from here").press("Enter");
  expect(await game.position()).toBe(start);
});

test("on a phone a mistake brings the board into view, and leaving the review keeps the focus", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 560 });
  const game = await Game.open(page, OPENED);
  await game.draw("c1c2", "d1d2", "a2a3");
  await game.button("Review").click();
  await game.root.locator(".decisive").click();
  await expect(game.board).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("u");
  await expect(game.board).toBeFocused();
  await page.keyboard.press("t");
  await expect(game.root.locator(".dab-notice").first()).toHaveText("No box has three sides.");
});

test("in print, puzzles are black and white, with no controls", async ({ page }) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.goto("puzzles/");
  const widget = await puzzle(page, 0);
  await expect(page.locator(".masthead")).toBeHidden();
  await expect(widget.button("Hint")).toBeHidden();
  await expect(widget.root.locator(".drawn .dab-stroke").first()).toHaveCSS(
    "stroke",
    "rgb(0, 0, 0)",
  );
  await expect(widget.root.locator(".dab-box.teal rect").first()).toHaveCSS(
    "fill",
    "rgb(255, 255, 255)",
  );
});
