// Runs axe on the game in each of its states, and checks zoom and forced colours.
import { expectAccessibleInBothSchemes } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

for (const width of [1366, 320]) {
  test.describe(`at ${width} px, light and dark`, () => {
    test.use({ viewport: { width, height: 768 }, reducedMotion: "reduce" });

    test("axe finds nothing mid-game, in the menu or at the end", async ({ page }) => {
      const game = await Game.open(page);
      await game.choose("3×3");
      await game.draw("a1b1");
      for (const fold of await game.root.locator("summary").all()) await fold.click();
      await expectAccessibleInBothSchemes(page, "mid-game");
      await game.button("Menu").click();
      await expectAccessibleInBothSchemes(page, "menu");
      await page.keyboard.press("Escape");
      await game.playOut();
      await expect(game.button("Play again")).toBeVisible();
      await expectAccessibleInBothSchemes(page, "finished");
    });

    test("axe finds nothing with four players, or on the menu's other pages", async ({ page }) => {
      const game = await Game.open(page, "./#position=7x3,4p,swedish&mode=friend");
      await game.playOut();
      await expect(game.button("Play again")).toBeVisible();
      await expectAccessibleInBothSchemes(page, "finished");
      for (const name of ["More boards", "More players"]) {
        await game.fromMenu(name);
        await expectAccessibleInBothSchemes(page, name);
        await page.keyboard.press("Escape");
      }
    });
  });
}

test("at 400% zoom the game plays", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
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
