import { expectAccessible } from "./support/axe.js";
import { expect, pagePaths, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 1366],
  ["light", 320],
  ["dark", 320],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 768 }, reducedMotion: "reduce" });

    test("axe finds nothing on any page", async ({ page }) => {
      for (const path of pagePaths()) {
        await page.goto(path);
        await expect(page.locator(".dab-loading")).toHaveCount(0);
        await expectAccessible(page, path);
      }
    });

    test("axe finds nothing mid-game, in the menu or at the end", async ({ page }) => {
      const game = await Game.open(page);
      await game.choose("3×3");
      await game.draw("a1b1");
      for (const fold of await game.root.locator("summary").all()) await fold.click();
      await expectAccessible(page, "mid-game");
      await game.button("Menu").click();
      await expectAccessible(page, "menu");
      await page.keyboard.press("Escape");
      await game.playOut();
      await expectAccessible(page, "finished");
    });
  });
}

test("at 400% zoom nothing scrolls sideways, and the game plays", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  for (const path of pagePaths()) {
    await page.goto(path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
  const game = await Game.open(page);
  await game.choose("Friend", "6×6");
  await game.draw("f7g7");
  expect(await game.position()).toBe("6x6 f7g7");
});

test("forced colours show drawn lines, and only those", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const game = await Game.open(page);
  await game.choose("Friend");
  await game.draw("a1b1", "b1c1");
  await expect(game.line("b1c1").locator(".dab-stroke")).toHaveCSS("stroke", "rgb(0, 0, 0)");
  await expect(game.line("c1d1").locator(".dab-stroke")).toHaveCSS("stroke", "rgba(0, 0, 0, 0)");
});
