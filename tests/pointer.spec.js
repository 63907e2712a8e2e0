import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

async function middle(game, line) {
  const { x, y, width, height } = await game.line(line).locator(".dab-target").boundingBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("each line of 6×6 has a diamond of at least 36 px, and a tap in its tip draws it once", async ({
    page,
  }) => {
    const game = await Game.open(page);
    await game.choose("Friend", "6×6");
    const lines = await game.openLines();
    for (const [index, line] of lines.entries()) {
      const { x, y, width, height } = await middle(game, line);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
      const [dx, dy] = [
        [18, 0],
        [0, -18],
        [-18, 0],
        [0, 18],
      ][index % 4];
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

test("a click with no pointer, as from a screen reader, draws its line", async ({ page }) => {
  const game = await Game.open(page);
  await game.root.getByRole("gridcell", { name: "b2 to c2, not drawn" }).dispatchEvent("click");
  expect((await game.moves())[0]).toBe("b2c2");
});
