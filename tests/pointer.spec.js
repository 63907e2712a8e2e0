// Drawing lines by tapping and dragging, with a finger or a mouse.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

async function middle(game, line) {
  const { x, y, width, height } = await game.line(line).locator(".dab-target").boundingBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("each line of 6×6 has a diamond of at least 36 px, and a tap anywhere between its dots draws it once", async ({
    page,
  }) => {
    const game = await Game.open(page);
    await game.choose("Friend", "6×6");
    const lines = await game.openLines();
    for (const [index, line] of lines.entries()) {
      const { x, y, width, height } = await middle(game, line);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
      const [along, across] = [
        [9, 0],
        [0, -18],
        [-9, 0],
        [0, 18],
      ][Math.floor(index / 2) % 4];
      const isDown = /^(.)\d\1/.test(line);
      const [dx, dy] = isDown ? [across, along] : [along, across];
      await page.touchscreen.tap(x + dx, y + dy);
      await expect(game.root).toHaveAttribute(
        "data-position",
        ["6x6", ...lines.slice(0, index + 1)].join(" "),
      );
    }
  });

  test("a tap nearest to a drawn line does nothing", async ({ page }) => {
    const game = await Game.open(page);
    await game.choose("Friend", "6×6");
    const { x, y } = await middle(game, "b2c2");
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x + 9, y + 9);
    await game.line("e5f5").tap();
    await expect(game.root).toHaveAttribute("data-position", "6x6 b2c2 e5f5");
  });

  test("a finger draws a line by a drag in any direction, which does not scroll", async ({
    page,
  }) => {
    const game = await Game.open(page);
    await game.choose("Friend");
    for (const line of ["b2c2", "d4c4", "b3b4", "d3d2"]) await game.dragFinger(line);
    await expect(game.root).toHaveAttribute("data-position", "4x4 b2c2 c4d4 b3b4 d2d3");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a finger draws one line after another by tapping their dots", async ({ page }) => {
    const game = await Game.open(page);
    await game.choose("Friend");
    const [from, to] = await game.dotsOf("b2c2");
    await page.touchscreen.tap(from.x - 4, from.y + 5);
    await expect(game.root.locator(".dab-held")).toHaveCount(1);
    await game.freeze();
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(to.x + 6, to.y - 3);
    await expect(game.root).toHaveAttribute("data-position", "4x4 b2c2");
    const next = await game.dot("d2");
    await page.touchscreen.tap(next.x, next.y);
    await expect(game.root).toHaveAttribute("data-position", "4x4 b2c2 c2d2");
  });

  test("a double tap where two lines meet draws only one", async ({ page }) => {
    const game = await Game.open(page);
    await game.choose("Friend");
    const [from, to] = await game.dotsOf("b2c2");
    const inward = 0.35 * (to.x - from.x);
    await game.freeze();
    await page.touchscreen.tap(from.x + inward + 3, from.y + inward - 3);
    await page.touchscreen.tap(from.x + inward - 3, from.y + inward + 3);
    await expect(game.root).toHaveAttribute("data-position", "4x4 b2c2");
    await page.clock.runFor(600);
    await page.touchscreen.tap(from.x + inward - 3, from.y + inward + 3);
    await expect(game.root).toHaveAttribute("data-position", "4x4 b2c2 b2b3");
  });

  test("a hint on a zoomed board is brought into view", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const game = await Game.open(page, "./#position=10x10,j10k10,j11k11,k10k11");
    await game.button("Zoom in").click();
    await game.board.evaluate((board) => board.scrollTo(0, 0));
    await game.button("Hint").click();
    await expect(game.root.locator(".dab-line.marked")).toBeInViewport({ ratio: 0.5 });
  });

  test("a double tap on a menu button draws nothing beneath it", async ({ page }) => {
    const game = await Game.open(page);
    await game.choose("Friend");
    await game.freeze();
    await game.button("Menu").tap();
    const { x, y, width, height } = await game.button("Show chains").boundingBox();
    const [line] = await game.root.locator("[data-line]").evaluateAll(
      (lines, box) =>
        lines
          .map((line) => line.getBoundingClientRect())
          .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
          .filter(([x, y]) => x > box.x && x < box.right && y > box.y && y < box.bottom),
      { x, y, right: x + width, bottom: y + height },
    );
    await page.touchscreen.tap(...line);
    await page.touchscreen.tap(...line);
    await expect(game.root.locator(".dab-legend")).toBeVisible();
    expect(await game.position()).toBe("4x4");
    await page.clock.runFor(600);
    await page.touchscreen.tap(...line);
    await expect.poll(game.moves).toHaveLength(1);
  });

  test("a large board zooms in place to lines of 44 px, moves with a swipe, and follows the computer", async ({
    page,
  }) => {
    const game = await Game.open(page, "./#position=10x10");
    const before = await game.board.boundingBox();
    await game.button("Zoom in").tap();
    expect(await game.board.boundingBox()).toEqual(before);
    expect((await middle(game, "b2c2")).width).toBeGreaterThanOrEqual(44);
    await game.dragFinger("d2c2");
    await expect.poll(() => game.board.evaluate((board) => board.scrollLeft)).toBeGreaterThan(0);
    expect(await game.position()).toBe("10x10");
    await game.line("d3e3").tap();
    await expect.poll(game.moves).toHaveLength(2);
    await expect(game.root.locator(".last")).toBeInViewport({ ratio: 0.9 });
  });

  test("scrolling across the board draws nothing", async ({ page, context }) => {
    const game = await Game.open(page);
    const { x, y } = await middle(game, "c4d4");
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const rise of [20, 60, 120])
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x, y: y - rise }],
      });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await game.position()).toBe("4x4");
  });
});

test("the mouse previews a line, draws on release, and can slide off to cancel", async ({
  page,
}) => {
  const game = await Game.open(page);
  await game.choose("Friend");
  const stroke = game.line("b2c2").locator(".dab-stroke");
  await expect(stroke).toHaveCSS("stroke-width", "2px");
  await game.line("b2c2").hover();
  await expect(stroke).toHaveCSS("stroke", "rgb(109, 40, 217)");
  await page.mouse.down();
  await game.line("d4e4").hover();
  await page.mouse.up();
  await game.line("b2c2").hover();
  await page.mouse.down();
  expect(await game.position()).toBe("4x4");
  await page.mouse.up();
  expect(await game.position()).toBe("4x4 b2c2");
});

test("the mouse draws a line by a drag that it previews, or by its two dots", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("Friend");
  const [from, to] = await game.dotsOf("b2c2");
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(game.line("b2c2")).toHaveClass(/tapped/);
  await page.mouse.up();
  for (const { x, y } of await game.dotsOf("d4d3")) await page.mouse.click(x, y);
  await game.dragMouse("a1b2");
  expect(await game.position()).toBe("4x4 b2c2 d3d4");
  await expect(game.root.locator(".tapped, .dab-held")).toHaveCount(0);
});

test("a click with no pointer, as from a screen reader, draws its line", async ({ page }) => {
  const game = await Game.open(page);
  await game.root.getByRole("gridcell", { name: "b2 to c2, not drawn" }).dispatchEvent("click");
  expect((await game.moves())[0]).toBe("b2c2");
});
