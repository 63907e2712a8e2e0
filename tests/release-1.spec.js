// An owner's site that carries release 1's whole theme in templates/.
import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

for (const [width, height] of [
  [390, 664],
  [1366, 768],
]) {
  test(`a game is played to its end under release 1's theme, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const game = await Game.open(page, "/release-1/");
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await game.choose("3×3");
    await game.draw("a1b1");
    await expect(game.line("a1b1").locator(".dab-stroke")).toHaveCSS("stroke", "rgb(109, 40, 217)");
    await game.playOut();
    await expect(game.figure("Played")).toHaveText("1");
    await expectAccessible(page, "finished");
  });
}

test("its position links and puzzles work", async ({ page }) => {
  const game = await Game.open(page, "/release-1/guide/README/#position=2x2,a1b1,b1c1");
  expect(await game.position()).toBe("2x2 a1b1 b1c1");
  const puzzle = await new Game(page, 0, ".dab-puzzle").ready();
  await puzzle.draw("b1b2", "d1d2");
  await expect(puzzle.root).not.toHaveClass(/failed/);
  expect(await puzzle.moves()).toContain("d1d2");
});
