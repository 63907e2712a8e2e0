import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const WHOLE = { ratio: 1 };

for (const [width, height] of [
  [390, 664],
  [667, 330],
  [844, 390],
  [1366, 768],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const fullScreen of [false, true]) {
      test(`score, board and buttons need no scrolling${fullScreen ? " in full screen" : ""}, and nor does a hint`, async ({
        page,
      }) => {
        const game = await Game.open(page);
        if (fullScreen) await game.fromMenu("Full screen");
        for (const part of [
          game.status,
          game.board,
          ...["New game", "Undo", "Redo", "Menu"].map(game.button),
        ]) {
          await expect(part).toBeInViewport(WHOLE);
        }
        await game.button("Hint").click();
        await expect(game.root.locator(".dab-notice", { hasText: "Hint:" })).toBeInViewport(WHOLE);
        await expect(game.board).toBeInViewport(WHOLE);
      });
    }

    test("scrolling never puts the board over the buttons", async ({ page }) => {
      const game = await Game.open(page);
      await game.button("Undo").evaluate((button) => button.scrollIntoView());
      const [board, undo] = await Promise.all(
        [game.board, game.button("Undo")].map((part) => part.boundingBox()),
      );
      expect(board.y + board.height <= undo.y || board.x + board.width <= undo.x).toBe(true);
    });

    test("the menu is in view when it opens", async ({ page }) => {
      const game = await Game.open(page);
      await game.button("Menu").evaluate((button) => button.scrollIntoView());
      await game.button("Menu").click();
      await expect(game.root.locator(".dab-menu-panel")).toBeInViewport(WHOLE);
    });
  });
}

test("the buttons stay on one row on the narrowest phone, in full screen too", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await Game.open(page, "./#position=1x1,a1b1,a1a2,a2b2,b1b2");
  await game.fromMenu("Full screen");
  const [first, last] = await Promise.all(
    ["New game", "Menu"].map((name) => game.button(name).boundingBox()),
  );
  expect([last.y, last.height, last.x + last.width <= 320]).toEqual([first.y, 44, true]);
});

test("the navigation is one row on a phone", async ({ page }) => {
  await page.goto("faq/");
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 568 });
    const rows = await page
      .locator(".masthead nav a")
      .evaluateAll((links) => new Set(links.map((link) => link.offsetTop)).size);
    expect(rows, `${width} px`).toBe(1);
  }
});

test("at 400% zoom the page follows the keyboard's cursor", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  const game = await Game.open(page);
  await game.board.focus();
  for (const key of [...Array(8).fill("ArrowDown"), ...Array(8).fill("ArrowUp")]) {
    await page.keyboard.press(key);
    // An SVG shape that is wholly in view is reported as 0.9999996.
    await expect(game.root.locator(".dab-cursor")).toBeInViewport({ ratio: 0.9999 });
  }
});

test("on a small phone a puzzle's verdict comes into view with the board", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("learn/double-deal/");
  const puzzle = await new Game(page, 0, ".dab-puzzle").ready();
  await puzzle.root.evaluate((root) => root.scrollIntoView());
  await puzzle.draw("b3b4", "c3c4");
  await expect(puzzle.root.locator(".dab-notice", { hasText: "Not that one" })).toBeInViewport(
    WHOLE,
  );
  await expect(puzzle.board).toBeInViewport(WHOLE);
});

test("the longest labels stay between their dots", async ({ page }) => {
  await page.goto("../diagram/");
  const widths = await page
    .locator(".dab-box text")
    .evaluateAll((labels) => labels.map((label) => label.getComputedTextLength()));
  expect(widths).toHaveLength(2);
  expect(Math.max(...widths)).toBeLessThan(100);
});
