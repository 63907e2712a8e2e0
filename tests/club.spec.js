// A club's site, with news, GitHub's Markdown, a logo and colours of its own.
import { expectAccessible } from "./support/axe.js";
import { WHOLE_BROWSER } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 320],
]) {
  test(`its pages are accessible and fit, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 768 });
    await (await Game.open(page, "/club/")).draw("a1b1");
    await expectAccessible(page, "home");
    for (const path of ["/club/news/", "/club/news/open/"]) {
      await page.goto(path);
      await expectAccessible(page, path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
    }
  });
}

test("its colours reach the page and the board, but not the printer", async ({ page }) => {
  const game = await Game.open(page, "/club/");
  await game.draw("a1b1");
  const stroke = game.line("a1b1").locator(".dab-stroke");
  await expect(stroke).toHaveCSS("stroke", "rgb(176, 0, 32)");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 247, 251)");
  expect(await page.locator(".brand img").evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0);
  await page.emulateMedia({ media: "print" });
  await expect(stroke).toHaveCSS("stroke", "rgb(0, 0, 0)");
});

test("a redirect keeps the query and the fragment, and Back skips it", async ({ page }) => {
  await page.goto("/club/news/");
  await page.goto("/club/open/?from=mail#v12-of-the-rules");
  await expect(page).toHaveURL("/club/news/open/?from=mail#v12-of-the-rules");
  await expect(page.locator("h2:has(:target)")).toHaveText("v1.2 of the rules");
  await page.goBack();
  await expect(page).toHaveURL("/club/news/");
});

test("a redirect needs no script", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto("/club/open/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The spring open");
  await page.close();
});

test("the feed is well-formed, newest first", async ({ page, request }) => {
  await page.goto("/club/news/");
  const feed = await request.get(
    await page.locator("link[rel=alternate]").evaluate((link) => link.href),
  );
  const titles = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, "application/xml");
      return [...parsed.querySelectorAll("parsererror, entry > title")].map(
        (title) => title.textContent,
      );
    },
    await feed.text(),
  );
  expect(titles).toEqual(["Summer break", "The spring open", "A new season"]);
});

test("the policy lets documents show and a form send", WHOLE_BROWSER, async ({ page }) => {
  const shown = page.waitForResponse(/grid\.pdf$/);
  await page.goto("/club/entry/");
  expect((await shown).ok()).toBe(true);
  await page.getByLabel("Name").fill("A");
  await page.getByRole("button", { name: "Enter" }).click();
  await expect(page).toHaveURL("/club/entry/?name=A");
});
