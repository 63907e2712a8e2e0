// The board, the buttons and the menu stay in view on screens of every size.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const WHOLE = { ratio: 1 };

const places = (parts) =>
  parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

for (const [width, height] of [
  [375, 553],
  [390, 664],
  [568, 320],
  [667, 330],
  [740, 360],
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
          ...["Opponent: Medium", "Size: 4×4"].map(game.button),
        ]) {
          await expect(part).toBeInViewport(WHOLE);
        }
        await game.button("Hint").click();
        await expect(game.root.locator(".dab-notice", { hasText: "Hint:" })).toBeInViewport(WHOLE);
        await expect(game.board).toBeInViewport(WHOLE);
        await expect(game.status).toBeInViewport(WHOLE);
      });

      test(`nothing moves or leaves the screen as the menu is used${fullScreen ? " in full screen" : ""}`, async ({
        page,
      }) => {
        const game = await Game.open(page);
        if (fullScreen) await game.fromMenu("Full screen");
        await page.clock.runFor(600);
        await game.draw("a1b1");
        const table = () => places(game.root.locator(".dab-board, .dab-stepper, .dab-menu-button"));
        const rows = () => places(game.root.locator(".dab-menu-panel :is(label, button)"));
        const tableBefore = await table();
        await game.button("Menu").click();
        const rowsBefore = await rows();
        for (const name of ["Hard", "6×6", "Friend"]) {
          await game.radio(name).check();
          expect([await table(), await rows()], name).toEqual([tableBefore, rowsBefore]);
        }
        const panel = game.root.locator(".dab-menu-panel");
        for (const part of [
          game.status,
          panel,
          game.button("Bring it back"),
          game.button("Bring back last game"),
        ]) {
          await expect(part).toBeInViewport(WHOLE);
        }
        await page.keyboard.press("Escape");
        await game.draw("a1b1");
        await expect(game.root.locator(".dab-notice")).toHaveCount(0);
        expect(await table()).toEqual(tableBefore);
      });
    }

    test("the board leaves the buttons, the menu and the exit from full screen in view", async ({
      page,
    }) => {
      const game = await Game.open(page);
      await test.step("full screen has a visible exit, which leads back to the game", async () => {
        const before = await game.board.boundingBox();
        await game.fromMenu("Full screen");
        await expect
          .poll(() => page.evaluate(() => document.fullscreenElement !== null))
          .toBe(true);
        await expect(game.button("Exit full screen")).toBeInViewport(WHOLE);
        await game.button("Exit full screen").click();
        await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
        await expect.poll(() => game.board.boundingBox()).toEqual(before);
      });
      await test.step("scrolling never puts the board over the buttons", async () => {
        await game.button("Undo").evaluate((button) => button.scrollIntoView());
        const [board, undo] = await Promise.all(
          [game.board, game.button("Undo")].map((part) => part.boundingBox()),
        );
        expect(board.y + board.height <= undo.y || board.x + board.width <= undo.x).toBe(true);
      });
      await test.step("the menu is in view when it opens", async () => {
        await page.clock.runFor(600);
        await game.button("Menu").evaluate((button) => button.scrollIntoView());
        await game.button("Menu").click();
        await expect(game.root.locator(".dab-menu-panel")).toBeInViewport(WHOLE);
      });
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

test("with text twice the size, no word of the menu is broken or cut off", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const game = await Game.open(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  const faultyWords = () =>
    game.root.locator(".dab-menu-panel, .dab-picks").evaluateAll((parts) =>
      parts.flatMap((part) => {
        const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
        const faulty = part.scrollWidth > part.clientWidth ? [part.className] : [];
        while (texts.nextNode()) {
          const holder = texts.currentNode.parentElement;
          if (holder.closest(".dab-unseen")) continue;
          for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            const pieces = range.getClientRects();
            const isCutOff = pieces[0].width > holder.getBoundingClientRect().width + 1;
            if (pieces.length > 1 || isCutOff) faulty.push(word);
          }
        }
        return faulty;
      }),
    );
  for (const name of ["More boards", "More players"]) {
    await game.button("Menu").press("Enter");
    expect(await faultyWords()).toEqual([]);
    await game.button(name).press("Enter");
    expect(await faultyWords(), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("the header is one row on a tablet, and a game's steps on a phone on its side", async ({
  page,
}) => {
  for (const [width, height, row] of [
    [768, 1024, ".masthead a"],
    [667, 330, ".dab-walk button:visible"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto("analyse/");
    await expect(page.locator(".dab-loading")).toHaveCount(0);
    const [first, ...others] = await places(page.locator(row));
    expect(others.length).toBeGreaterThan(2);
    expect(others.filter(({ top }) => top >= first.bottom)).toEqual([]);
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

for (const [width, height] of [
  [568, 320],
  [844, 390],
]) {
  test(`a wide board fills a full screen of ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const game = await Game.open(page, "./#position=10x2");
    await game.fromMenu("Full screen");
    const [left, right] = await Promise.all(["a1", "k1"].map((dot) => game.dot(dot)));
    expect(right.x - left.x).toBeGreaterThan(0.8 * width);
    for (const name of ["New game", "Hint", "Menu", "Exit full screen"]) {
      await expect(game.button(name)).toBeInViewport(WHOLE);
    }
  });
}
