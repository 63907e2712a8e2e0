// From the first paint to the first line.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

/** Opens a page with `file` held back, and returns a function that lets it through. */
async function paint(page, path, file = "*.wasm") {
  const held = new Promise((resolve) => page.route(`**/${file}`, resolve, { times: 1 }));
  await page.goto(path, { waitUntil: "commit" });
  const route = await held;
  await expect(page.locator(".dab-buttons").first()).toHaveCSS("display", "flex");
  // The styles can apply before anything is on the screen to tap.
  await page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver(() => resolve()).observe({ type: "paint", buffered: true }),
      ),
  );
  return () => route.continue();
}

async function middleOf(game, line) {
  await game.line(line).scrollIntoViewIfNeeded();
  // A puzzle's board is drawn, and can be tapped, only from the frame after it comes into view.
  const isDrawn = (element) => element.checkVisibility({ contentVisibilityAuto: true });
  await expect.poll(() => game.line(line).evaluate(isDrawn)).toBe(true);
  const { x, y, width, height } = await game.line(line).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("every file that the board waits for is named by the page, and fetched once", async ({
  page,
}) => {
  const fetched = [];
  page.on(
    "request",
    (request) => request.url().includes("/assets/") && fetched.push(request.url()),
  );
  const [, afterwards] = await Promise.all([
    Game.open(page),
    page.waitForRequest(/assets\/offline\./),
  ]);
  const named = await page
    .locator("link, script")
    .evaluateAll((all) => all.map((tag) => tag.href ?? tag.src));
  expect(fetched.filter((url) => !named.includes(url))).toEqual([afterwards.url()]);
  expect(new Set(fetched).size).toBe(fetched.length);
});

for (const file of ["*.wasm", "page.*.js"]) {
  test(`a click before ${file} arrives is shown, kept and played`, async ({ page }) => {
    const release = await paint(page, "./", file);
    const game = new Game(page);
    await page.mouse.click(...(await middleOf(game, "b2c2")));
    await expect(game.line("b2c2").locator(".dab-stroke")).toHaveCSS("stroke-width", "10px");
    await release();
    await expect(game.root).toHaveAttribute("data-position", /^4x4 b2c2 \w+$/);
  });
}

test("a drag, and two dots, before the wasm arrives each draw their own line", async ({ page }) => {
  const release = await paint(page, "./");
  const game = new Game(page);
  await game.dragMouse("b2c2");
  for (const { x, y } of await game.dotsOf("e4e5")) await page.mouse.click(x, y);
  await release();
  await (await game.ready()).settle();
  expect(await game.position()).toMatch(/^4x4 b2c2 \w+ e4e5 \w+$/);
});

test("a press that outlasts the loading still draws its line", async ({ page }) => {
  const release = await paint(page, "./");
  const game = new Game(page);
  await page.mouse.move(...(await middleOf(game, "c3c4")));
  await page.mouse.down();
  await Promise.all([
    page.waitForEvent("requestfinished", (sent) => sent.url().endsWith(".wasm")),
    release(),
  ]);
  await page.clock.runFor(1000);
  await page.mouse.up();
  await expect(game.root).toHaveAttribute("data-position", /^4x4 c3c4/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("early taps are played in turn, and a scroll is not one of them", async ({
    page,
    context,
  }) => {
    const release = await paint(page, "./");
    const game = new Game(page);
    for (const line of ["a1b1", "e4e5"])
      await page.touchscreen.tap(...(await middleOf(game, line)));
    const [x, y] = await middleOf(game, "c4d4");
    const screen = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (const rise of [20, 60, 120]) await touch("touchMove", [{ x, y: y - rise }]);
    await touch("touchEnd", []);
    await release();
    await (await game.ready()).settle();
    expect(await game.position()).toMatch(/^4x4 a1b1 \w+ e4e5 \w+$/);
  });

  test("an early tap counts in a puzzle", async ({ page }) => {
    const release = await paint(page, "learn/claiming-boxes/");
    const puzzle = new Game(page, 0, ".dab-puzzle");
    await page.touchscreen.tap(...(await middleOf(puzzle, "b1b2")));
    await release();
    await expect(puzzle.root).toHaveAttribute("data-position", / b1b2$/);
  });
});

test("an early tap is not drawn into a saved game that was not showing", async ({ page }) => {
  const game = await Game.open(page);
  await game.draw("a1b1");
  const saved = await game.position();
  const release = await paint(page, "./");
  await page.mouse.click(...(await middleOf(game, "d4e4")));
  await release();
  await expect(game.root.locator(".dab-notice")).toContainText("tap again");
  expect(await game.position()).toBe(saved);
});
