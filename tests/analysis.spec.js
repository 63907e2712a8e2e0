// The analysis board, and replays.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/axe.js";
import { siteGen } from "./support/build-sites.js";
import { expect, openTab, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

async function openAnalysis(page, path = "analyse/") {
  await page.goto(path);
  return new Game(page, 0, ".dab-analysis").ready();
}

const unfold = (board, title) => board.root.locator("summary", { hasText: title }).click();

async function shownValues(board) {
  await expect(board.root).toHaveAttribute("data-complete");
  const lines = board.root.locator("[data-line]:not(.drawn)");
  const pairs = await lines.evaluateAll((all) =>
    all.map(({ dataset }) => [dataset.line, Number(dataset.value)]),
  );
  return Object.fromEntries(pairs);
}

function solverValues(input) {
  const report = String(execFileSync(siteGen, ["analyse", "--time-ms", "60000"], { input }));
  const rows = [...report.split("unclaimed boxes")[1].matchAll(/^ +([+-]?\d+) +(.*)$/gm)];
  return Object.fromEntries(
    rows.flatMap(([, value, lines]) => lines.split(" ").map((line) => [line, Number(value)])),
  );
}

const FORMATS = {
  notation: ["4x4 swedish b2c2 c3c4 d2d3", "4x4 swedish b2c2 c3c4 d2d3"],
  "a wide picture": [
    "+-----+     +     +\n|     |\n|  A  |\n+-----+     +     +\n\n\n+     +     +     +\nB to move",
    "3x2 set a1b1 a1a2 b1b2 a2b2 a1:A turn:B",
  ],
  "a position link": ["https://example.org/dots/#position=3x3,a1b1,b2c2", "3x3 a1b1 b2c2"],
  "a Little Golem record": [
    '[Event "x"]\n[Size "3"]\n\n;b[haa];r[vaa];b[hba];r[vab]',
    "3x3 a1b1 a1a2 a2b2 b1b2",
  ],
};

for (const [format, [text, position]] of Object.entries(FORMATS)) {
  test(`${format} is pasted, and every value is the solver's`, async ({ page }) => {
    const board = await openAnalysis(page);
    await unfold(board, "Open or set up");
    await board.root.getByLabel("Paste moves").fill(text);
    await board.button("Open").click();
    await expect(board.root).toHaveAttribute("data-position", position);
    const values = solverValues(text);
    expect(Object.keys(values).length).toBeGreaterThan(10);
    expect(await shownValues(board)).toEqual(values);
  });
}

test("the key to the values goes with the last line, and the moves stay where they are", async ({
  page,
}) => {
  const board = await openAnalysis(page, "analyse/#position=2x1,a1b1,a1a2,a2b2,b1c1,c1c2,b2c2");
  const [key, moves] = [
    board.root.getByText("A number is proven"),
    board.root.locator(".dab-tree"),
  ];
  await shownValues(board);
  await expect(key).toBeVisible();
  const topOfMoves = () => moves.evaluate((tree) => tree.offsetTop);
  const before = await topOfMoves();
  await board.line("b1b2").click();
  await expect(key).toBeHidden();
  expect(await topOfMoves()).toBe(before);
});

const haveCores = (page, value) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
    value,
  );

test("on one core it thinks on with one worker as the position changes, until it is stopped", async ({
  page,
}) => {
  await haveCores(page, 1);
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  const board = await openAnalysis(page, "analyse/#position=5x5,a1b1");
  await expect(board.root).toHaveAttribute("data-position", "5x5 a1b1");
  await expect(board.root.locator(".unproven")).toHaveCount(59);
  await expect.poll(() => workers.length).toBe(1);
  await board.line("c3d3").click();
  await board.button("Back").click();
  await board.button("Stop").click();
  await expect(board.root).toContainText("Stopped. Lines proven: 0 of 59.");
  await board.button("Think").click();
  await page.evaluate(() => (location.hash = "position=2x2"));
  expect(Object.keys(await shownValues(board))).toHaveLength(12);
  expect(workers).toHaveLength(1);
});

test("a tree is made by keyboard, survives a reload, and is shared as a link that holds only text", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await openAnalysis(page, "analyse/#position=3x3");
  const comment = "<img src=x onerror=alert(1)> & 100% {sure}";
  await board.board.focus();
  for (const line of ["a1b1", "b1c1"]) await board.drawByKeys(line);
  await page.keyboard.press("u");
  await board.drawByKeys("b2c2");
  await board.root.getByLabel("Comment on this position").pressSequentially(comment);
  await board.reload();
  await board.root.locator("[aria-current]").press("ArrowUp");
  await expect(board.button("2 b1c1 P2")).toBeFocused();
  await expect(board.root.getByLabel("Comment on this position")).toHaveValue("");
  await page.keyboard.press("ArrowDown");
  await unfold(board, "Share or save");
  await board.button("Copy link").click();
  await expect(board.root.getByText("Copied.").first()).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());

  const shared = await openAnalysis(await openTab(context, 1), link);
  await expect(shared.root).toHaveAttribute("data-position", "3x3 a1b1 b2c2");
  await expect(shared.root.locator(".dab-comment")).toHaveText(comment);
  await expect(shared.root.locator("img")).toHaveCount(0);
  for (const title of ["Open or set up", "Play from here", "Share or save", "Earlier"])
    await unfold(shared, title);
  await expectAccessible(shared.page, "analysis");
});

test("a comment box that has the focus follows another window", async ({ page, context }) => {
  const comment = (board) => board.root.getByLabel("Comment on this position");
  const one = await openAnalysis(page);
  await one.draw("a1b1");
  await comment(one).pressSequentially("the first");
  const other = await openAnalysis(await openTab(context, 1));
  await comment(other).fill("the second");
  await expect(comment(one)).toHaveValue("the second");
  await page.keyboard.type(" line");
  await expect(comment(other)).toHaveValue("the second line");
});

test("a position is set up, saved as a picture and played from", async ({ page }) => {
  const board = await openAnalysis(page, "analyse/#position=3x3");
  await unfold(board, "Open or set up");
  await board.button("Set up a position").click();
  await page.clock.runFor(600);
  await board.root.getByLabel("Down").selectOption("2");
  await board.draw("a1b1", "a1a2", "a2b2", "b1b2");
  await expect(board.root.locator(".dab-verdict")).toContainText("needs an owner");
  await expectAccessible(page, "editor");
  await board.root.getByRole("gridcell", { name: "Box a1" }).click();
  await board.button("Analyse it").click();
  const position = "3x2 set a1b1 a1a2 b1b2 a2b2 a1:A turn:A";
  await expect(board.root).toHaveAttribute("data-position", position);

  await unfold(board, "Share or save");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    board.button("Save picture").click(),
  ]);
  const printed = String(execFileSync(siteGen, ["diagram", position]));
  expect(readFileSync(await download.path(), "utf8")).toBe(printed.trim());

  await unfold(board, "Play from here");
  await board.root.getByLabel("Level").selectOption("Advanced");
  await board.button("Play").click();
  const game = new Game(page);
  await expect(game.root).toHaveAttribute("data-position", position);
  await expect(game.button("Opponent: Advanced")).toBeVisible();
});

test("a replay steps through the model game, and nothing moves as it does", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("model-game/");
  const replay = await new Game(page, 0, ".dab-replay").ready();
  await replay.button("Forward").click();
  const place = await replay.button("Forward").boundingBox();
  for (let line = 2; line <= 26; line++) await replay.button("Forward").click();
  await expect(replay.root.locator(".dab-note")).toContainText(
    "Line 26: P2 drew f3f4. This is safe",
  );
  expect(await replay.button("Forward").boundingBox()).toEqual(place);
  await replay.button("End").click();
  await expect(replay.root.locator(".dab-score b")).toHaveText(["17", "8"]);
  await expect(page.locator("svg[role=img]:visible")).toHaveCount(1);
});

for (const [where, options, media] of [
  ["without a script", { javaScriptEnabled: false }, "screen"],
  ["in print", {}, "print"],
]) {
  test(`a replay reads as a few boards with all its comments ${where}`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({ baseURL, ...options });
    await page.emulateMedia({ media });
    await page.goto("model-game/");
    await expect(page.locator(".dab-replay")).toBeHidden();
    const boards = await page.locator("svg[role=img]:visible").count();
    expect(boards > 3 && boards <= 11).toBe(true);
    for (const words of ["The second double-deal.", "holds the loss to 12–13", "60. P1 a1a2"]) {
      await expect(page.locator(".dab-stills").getByText(words)).toBeVisible();
    }
    await page.close();
  });
}

test("a position that takes a while gets a second worker, if there is a second core", async ({
  page,
}) => {
  await haveCores(page, 4);
  await page.goto("analyse/#position=5x5");
  await expect.poll(() => page.workers().length).toBe(2);
});
