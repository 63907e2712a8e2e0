// One browser, several windows: no game is lost, and none counts twice.
import { expect, openTab, stored, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { erase, exportFile, importFile } from "./support/privacy.js";

/** A window that is told of no changes, as when it is asleep. */
async function openStaleTab(context, seed) {
  const tab = await openTab(context, seed);
  await tab.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  return tab;
}

test("a second window follows the first, and their game counts once", async ({ page, context }) => {
  const one = await Game.open(page);
  await one.choose("3×3");
  await one.draw("a1b1");
  const other = await Game.open(await openTab(context, 1));
  for (let turn = 0; !(await one.is("over")); turn++) {
    const [mover, watcher] = turn % 2 ? [one, other] : [other, one];
    await mover.draw((await mover.openLines())[0]);
    await expect(watcher.root).toHaveAttribute("data-position", await mover.position());
  }
  await page.reload();
  for (const game of [one, other]) await expect(game.figure("Played")).toHaveText("1");
});

test("two windows restored in the computer's last turn count the game once", async ({
  page,
  context,
}) => {
  const one = await Game.open(page, "/blocks/one-box/");
  await one.choose("You");
  await one.freeze();
  await one.draw("a1b1");
  await one.line((await one.openLines())[0]).click();
  await one.reload();
  const other = await Game.open(await openStaleTab(context, 1), "/blocks/one-box/");
  expect(await other.moves()).toHaveLength(3);
  await one.settle();
  await other.settle();
  await page.reload();
  await expect(one.figure("Played")).toHaveText("1");
});

test("a stale window can neither shorten a game nor replace it for good", async ({
  page,
  context,
}) => {
  const fresh = await Game.open(page);
  await fresh.choose("Friend");
  await fresh.draw(...(await fresh.openLines()).slice(0, 5));
  const stale = await Game.open(await openStaleTab(context, 1));
  await fresh.draw(...(await fresh.openLines()).slice(0, 12));
  const played = await fresh.position();
  await stale.line("d5e5").click();
  await expect(stale.spoken).toContainText("moved on in another window");
  expect(await stale.position()).toBe(played);

  await stale.button("New game").click();
  await fresh.button("Bring back this one’s").click();
  await page.reload();
  await expect(fresh.root).toHaveAttribute("data-position", played);
});

test("an export made mid-game does not bring a finished game back", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("3×3");
  await game.draw("a1b1");
  const file = await exportFile(page);
  await erase(page);
  await importFile(page, file, "Imported 1 saved game and your settings.");
  await (await Game.open(page)).playOut();
  await importFile(page, file, "That file has nothing new.");
  await Game.open(page);
  expect(await game.moves()).toHaveLength(24);
  await expect(game.figure("Played")).toHaveText("1");
});

test("each link keeps its own game, and a new game there is the visitor's own", async ({
  page,
  context,
}) => {
  const one = await Game.open(page, "./#position=2x2,a1b1).");
  await one.draw("b1c1");
  const other = await Game.open(await openTab(context, 1), "./#position=2x2,a1a2");
  await other.playOut();
  for (const game of [one, other]) {
    const played = await game.position();
    await game.page.reload();
    await expect(game.root).toHaveAttribute("data-position", played);
  }
  const played = await one.position();
  await one.choose("Hard");
  await expect(one.button("Opponent: Hard")).toBeVisible();
  expect(await one.position()).toBe(played);

  await other.button("Start over").click();
  expect(await other.position()).toBe("2x2 a1a2");
  await other.button("New game").click();
  await other.draw("c3d3");
  expect(await (await Game.open(page)).position()).toBe(await other.position());
});

test("Erase clears a game that is open in another window, for good", async ({ page, context }) => {
  const game = await Game.open(await openStaleTab(context, 1));
  await game.draw("a1b1");
  await erase(page);
  await game.line("c3d3").click();
  await expect(game.spoken).toHaveText("Your game was erased or deleted, so this is a new one.");
  expect([await game.position(), await stored(page)]).toEqual(["4x4", {}]);
});

test("with storage really full, the game offers an export, and stores its result once there is room", async ({
  page,
}) => {
  const game = await Game.open(page, "/blocks/one-box/");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.playOut();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Export").click(),
  ]);
  expect(download.suggestedFilename()).toBe("dots-and-boxes.json");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await page.reload();
  await expect(game.figure("Won")).toHaveText("1");
});

test("10,000 finished 5×5 games fit, and all are counted", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("5×5");
  await game.playOut();
  await page.evaluate(() => {
    const [key, text] = Object.entries(localStorage).find(([key]) => key.includes(":play:"));
    for (let copy = 1; copy < 10_000; copy++)
      localStorage.setItem(key.slice(0, -5) + `x${copy}`.padEnd(5, "x"), text);
  });
  await page.reload();
  await expect(game.figure("Played")).toHaveText("10000");
  await game.button("New game").click();
  await game.draw("a1b1");
  await expect(game.root.getByRole("alert")).toHaveCount(0);
});
