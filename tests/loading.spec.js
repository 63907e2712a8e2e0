// What visitors see when JavaScript is off, or a file of the game does not load.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test("without JavaScript, the board stays, with a message", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(baseURL);
  await expect(page.getByRole("img", { name: "A board of 4 by 4 boxes" })).toBeVisible();
  await expect(page.locator(".dab-status")).toHaveText("Playing needs JavaScript.", {
    useInnerText: true,
  });
  await page.close();
});

test("wasm with the wrong MIME type still plays", async ({ page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: "text/plain" }),
  );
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
