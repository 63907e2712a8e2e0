import { expect, pagePaths, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test("only pages with a widget have a script", async ({ page }) => {
  for (const path of pagePaths()) {
    await page.goto(path);
    const [widgets, scripts] = await Promise.all(["[data-widget]", "script:not([type$=json])"].map((css) => page.locator(css).count()));
    expect(scripts, path).toBe(Math.min(widgets, 1));
  }
});

test("without JavaScript, the board stays, with a message", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(baseURL);
  await expect(page.getByRole("img", { name: "A board of 4 by 4 boxes" })).toBeVisible();
  await expect(page.locator(".dab-status")).toHaveText("Playing needs JavaScript.", { useInnerText: true });
  await page.close();
});

test("wasm with the wrong MIME type still plays", async ({ page }) => {
  await page.route("**/*.wasm", async (route) => route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }));
  const game = await Game.open(page);
  await game.draw("a1b1");
  expect(await game.moves()).toHaveLength(2);
});

test.describe(() => {
  test.use({ expectedErrors: /404/ });

  for (const file of ["*.wasm", "game.*.js"]) {
    test(`without ${file}, the board stays, with a message`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("The game could not load");
      await expect(page.getByRole("img", { name: "A board of 4 by 4 boxes" })).toBeVisible();
    });
  }

  test("the 404 page is styled at any depth", async ({ page }) => {
    await page.goto("no/such/page/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(251, 248, 241)");
  });
});

test("the buttons stay on one row on the narrowest phone, in full screen too", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await Game.open(page, "./#position=1x1,a1b1,a1a2,a2b2,b1b2");
  await game.fromMenu("Full screen");
  const [first, last] = await Promise.all(["New game", "Menu"].map((name) => game.button(name).boundingBox()));
  expect([last.y, last.height, last.x + last.width <= 320]).toEqual([first.y, 44, true]);
});

for (const viewport of [{ width: 390, height: 664 }, { width: 1366, height: 768 }]) {
  test(`score, board and buttons need no scrolling at ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const game = await Game.open(page);
    for (const part of [game.status, game.board, ...["New game", "Undo", "Redo", "Menu"].map(game.button)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}
