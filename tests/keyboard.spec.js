// Playing by keyboard, and what screen readers are told.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const underCursor = (game) =>
  game.board.evaluate(
    (board) => document.getElementById(board.getAttribute("aria-activedescendant")).ariaLabel,
  );

test("the board is one tab stop, and arrows pass over lines and boxes but not dots", async ({
  page,
}) => {
  const game = await Game.open(page);
  await page.locator(".masthead a").last().focus();
  await page.keyboard.press("Tab");
  await expect(game.board).toBeFocused();
  await expect(game.board.locator(".dab-cursor")).toBeVisible();
  const heard = [await underCursor(game)];
  for (const key of ["Up", "Right", "Down", "Right", "Down"]) {
    await page.keyboard.press(`Arrow${key}`);
    heard.push(await underCursor(game));
  }
  expect(heard).toEqual([
    "a1 to b1, not drawn",
    "a1 to b1, not drawn",
    "b1 to c1, not drawn",
    "Box b1, unclaimed, 0 of 4 sides",
    "c1 to c2, not drawn",
    "c2 to c3, not drawn",
  ]);
  await page.keyboard.press("Space");
  expect(await underCursor(game)).toBe("c2 to c3, drawn");
  await page.keyboard.press("Tab");
  await expect(game.button("New game")).toBeFocused();
});

test("a whole game by keyboard alone", async ({ page }) => {
  const game = await Game.open(page, "how-to-play/");
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  while (!(await game.board.evaluate((board) => board === document.activeElement)))
    await press("Tab");
  // Down through each column of boxes, trying every line, and sideways from each box.
  for (let column = 0; column < 3; column++) {
    for (let row = 0; row < 7; row++) {
      for (const key of row % 2
        ? ["ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowLeft"]
        : ["Enter"]) {
        await press(key);
        await game.settle();
      }
      await press("ArrowDown");
    }
    await press("ArrowUp", 6);
    await press("ArrowRight");
  }
  expect(await game.moves()).toHaveLength(24);
  await expect(game.spoken).toContainText(/over/);
  await press("ArrowDown");
  expect(await underCursor(game)).toMatch(/^Box c1, claimed by (You|Mo)$/);
});

test("shortcuts need the widget's focus, and no modifier", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("Friend");
  await game.draw("a1b1", "b1c1");
  for (const key of ["Control+u", "Alt+u", "Meta+u"]) await game.board.press(key);
  await page.locator(".brand").press("u");
  await game.root.getByText("Moves", { exact: true }).click();
  await game.root.getByLabel("Type a line").press("n");
  expect(await game.position()).toBe("4x4 a1b1 b1c1");
  await game.board.press("u");
  expect(await game.position()).toBe("4x4 a1b1");
  await game.button("Undo").press("N");
  expect(await game.position()).toBe("4x4");
  await game.board.press("f");
  await expect(game.root).toHaveClass(/full-screen/);
});

test("shortcuts work on a keyboard for another alphabet", async ({ page }) => {
  const game = await Game.open(page);
  await game.draw("a1b1");
  await game.board.dispatchEvent("keydown", { key: "г", code: "KeyU" });
  expect(await game.position()).toBe("4x4");
});

test("typed moves, the move list and the boxes with three sides", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("Friend");
  await game.root.getByText("Moves", { exact: true }).click();
  const field = game.root.getByLabel("Type a line");
  for (const text of ["b2c2", "B3-B2", " c2c3 ", "a1b2"]) {
    await field.pressSequentially(text);
    await field.press("Enter");
  }
  await expect(game.spoken).toHaveText("a1b2 is diagonal: a line goes across or down.");
  await expect(field).toHaveValue("a1b2");
  await expect(game.root.getByRole("list", { name: "Move list" }).getByRole("listitem")).toHaveText(
    ["P1 b2c2", "P2 b2b3", "P1 c2c3"],
  );
  await game.button("Boxes with three sides").click();
  await expect(game.spoken).toHaveText("Three sides: box b2 (needs b3c3).");
});

test("the menu works by keyboard, and closes when the focus leaves it", async ({ page }) => {
  const game = await Game.open(page);
  await game.button("Menu").press("Enter");
  for (const key of ["Tab", "Tab", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  expect(await game.position()).toBe("5x5");
  await expect(game.button("Menu")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await expect(game.button("Menu")).toHaveAttribute("aria-expanded", "false");
});

test("a key acts on the cell that a screen reader has gone to", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("Friend");
  await game.board.getByRole("gridcell", { name: "d1 to d2" }).focus();
  await page.keyboard.press("Enter");
  expect(await game.position()).toBe("4x4 d1d2");
  await page.keyboard.press("ArrowDown");
  await expect(game.board).toBeFocused();
  expect(await underCursor(game)).toBe("d2 to d3, not drawn");
});

test("a click focuses the board, with no ring", async ({ page }) => {
  const game = await Game.open(page);
  await game.draw("b2c2");
  await expect(game.board).toBeFocused();
  await expect(game.board).toHaveCSS("outline-style", "none");
  await expect(game.board.locator(".dab-cursor")).toBeHidden();
});

test("full screen from the Moves panel, which it hides, moves the focus to the board", async ({
  page,
}) => {
  const game = await Game.open(page);
  await game.root.getByText("Moves", { exact: true }).press("f");
  await expect(game.root).toHaveClass(/full-screen/);
  await expect(game.board).toBeFocused();
});
