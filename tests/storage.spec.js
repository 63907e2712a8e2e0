// Saved games, Export, Import and Erase, including storage that is full or blocked.
import { readFileSync } from "node:fs";
import { expect, openTab, stored, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test("game and settings survive a reload, even in the computer's turn", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("5×5", "Hard");
  await game.freeze();
  await game.line("a1b1").click();
  await page.reload();
  await expect(game.root).toHaveAttribute("data-position", "5x5 a1b1");
  await expect(game.button("Opponent: Hard")).toBeVisible();
  await game.settle();
  expect(await game.moves()).toHaveLength(2);
});

test("a block with options, and another site on the origin, keep to themselves", async ({
  page,
}) => {
  const demo = await Game.open(page, "how-to-play/");
  await demo.choose("6×6");
  await demo.draw("a1b1");
  const position = await demo.position();
  const own = await Game.open(page);
  expect(await own.position()).toBe("4x4");
  await own.draw("b2c2");
  expect(await (await Game.open(page, "/blocks/")).position()).toBe("4x4");
  expect(await (await Game.open(page, "how-to-play/")).position()).toBe(position);
});

test("two tabs that each finish a game lose neither result", async ({ page, context }) => {
  const one = await Game.open(page, "/blocks/one-box/");
  const other = await Game.open(await openTab(context, 1), "/blocks/one-box/");
  await one.playOut();
  await expect(other.root).toHaveClass(/over/);
  await other.button("New game").click();
  await other.playOut();
  await expect(one.figure("Played")).toHaveText("2");
  await page.reload();
  await expect(one.figure("Won")).toHaveText("2");
  await expect(one.figure("Win rate")).toHaveText("100%");
});

test("best time leaves out the time that the page was hidden", async ({ page }) => {
  const game = await Game.open(page, "/blocks/one-box/");
  await expect(game.figure("Best time")).toHaveCount(0);
  await game.freeze();
  await game.settle();
  await game.draw((await game.openLines())[0]);
  for (const [hidden, ms] of [
    [true, 600_000],
    [false, 6500],
  ]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await page.clock.fastForward(ms);
  }
  await game.playOut();
  await expect(game.figure("Best time")).toHaveText("0:07");
});

for (const [trouble, cause] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
})) {
  test(`with storage ${trouble}, play goes on in memory and says so`, async ({ page }) => {
    await page.addInitScript(cause);
    const game = await Game.open(page, "/blocks/one-box/");
    await game.playOut();
    await expect(game.root.getByRole("alert")).toContainText("storage is blocked or full");
    await expect(game.figure("Won")).toHaveText("1");
  });
}

test("export, erase, and import twice; a wrong file changes nothing", async ({ page }) => {
  await (await Game.open(page, "/blocks/one-box/")).playOut();
  await page.goto("/blocks/privacy/");
  await page.evaluate(() => localStorage.setItem("someone-else", "theirs"));
  const [before, said] = [await stored(page), page.getByRole("status")];
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const choose = (buffer) =>
    page
      .getByLabel("Import")
      .setInputFiles({ name: "file.json", mimeType: "application/json", buffer });

  const [download] = await Promise.all([page.waitForEvent("download"), click("Export")]);
  const file = readFileSync(await download.path());
  await click("Erase");
  await click("Yes, erase");
  expect(await stored(page)).toEqual({ "someone-else": "theirs" });

  for (const [buffer, message] of [
    [file, "Imported 1 result and 1 saved game."],
    [file, "That file has nothing new."],
    [Buffer.from("{}"), /not a Dots and Boxes export.*Nothing was changed/],
    [Buffer.alloc(33 << 20, " "), /too large.*Nothing was changed/],
  ]) {
    await choose(buffer);
    await expect(said).toHaveText(message);
    expect(await stored(page)).toEqual(before);
  }
});

test("a whole game sets no cookie, and no request carries a move", async ({
  page,
  context,
  baseURL,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  const [game] = await Promise.all([Game.open(page), page.waitForResponse(/assets\/offline\./)]);
  const duringLoad = requests.length;
  await game.playOut();
  await game.fromMenu("Copy link");
  // A loss is explained by the engine.
  const isExpected = (request) => /assets\/(icon|engine|worker)\./.test(request.url());
  expect(requests.slice(duringLoad).filter((request) => !isExpected(request))).toEqual([]);
  await game.reload();
  for (const request of requests) {
    expect(request.url().replace(baseURL, "")).toMatch(/^(assets\/[a-z]+\.[0-9a-f]{12}\.[a-z]+)?$/);
    expect([request.method(), request.postData()]).toEqual(["GET", null]);
    expect(JSON.stringify(await request.allHeaders())).not.toMatch(/position|a1b1/);
  }
  expect(await context.cookies()).toEqual([]);
  await expect(page.locator(".dab-privacy")).toHaveText(
    "Your games and statistics stay in this browser. Privacy",
  );
});

test("the first thing that is stored asks the browser to keep it", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  const game = await Game.open(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await game.draw("a1b1");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
