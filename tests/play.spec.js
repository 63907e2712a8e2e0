// Playing a game with the mouse, from the first line to the result.
import { execFileSync } from "node:child_process";
import { siteGen } from "./support/build-sites.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test("a whole game against the computer, with the default settings", async ({ page }) => {
  const game = await Game.open(page);
  expect(await game.position()).toBe("4x4");
  await expect(game.button("Opponent: Medium")).toBeVisible();
  await expect(game.status).toHaveText("Your turn");
  await game.playOut();
  expect(await game.moves()).toHaveLength(40);
  const [you, cpu] = (await game.root.locator(".dab-score b").allTextContents()).map(Number);
  expect(you + cpu).toBe(16);
  await expect(game.board.locator(".dab-box.teal .dab-emblem")).toHaveCount(cpu);
  await expect(game.result).toContainText(
    you > cpu ? "You win!" : you < cpu ? "Mo wins!" : "It’s a draw!",
  );
  await game.button("New game").click();
  expect(await game.position()).toBe("4x4");
});

test("a whole game with a friend, which does not count", async ({ page }) => {
  const game = await Game.open(page);
  await game.choose("Friend", "3×3", "P2");
  await expect(game.status).toHaveText("P2’s turn");
  await game.draw("a1b1", "a1a2");
  await expect(game.line("a1b1")).toHaveClass(/teal/);
  await expect(game.line("a1a2")).toHaveClass(/purple last/);
  await game.playOut();
  expect(await game.moves()).toHaveLength(24);
  await expect(game.result).toContainText(/P[12] wins!/);
  await game.choose("Medium");
  await expect(game.figure("Played")).toHaveCount(0);
});

for (const level of ["Easy", "Casual", "Medium", "Hard", "Skilled", "Advanced"]) {
  test(`${level} draws the same lines in wasm as natively`, async ({ page }) => {
    const game = await Game.open(page);
    await game.choose("3×3", level);
    await game.playOut();
    const moves = await game.moves();
    const computers = await game.root
      .locator("[data-line].teal")
      .evaluateAll((all) => all.map((line) => line.dataset.line));
    const asked = moves.flatMap((line, index) =>
      computers.includes(line) ? [["3x3", ...moves.slice(0, index)].join(" ")] : [],
    );
    const native = execFileSync(siteGen, ["analyse", "--json", "--level", level, "--seed", "0"], {
      input: asked.join("\n"),
    });
    const answers = String(native)
      .trim()
      .split("\n")
      .map((answer) => JSON.parse(answer).move);
    expect(answers).toEqual(moves.filter((line) => computers.includes(line)));
  });
}

test("the computer's turn ignores taps, and Undo, New game and settings drop its reply", async ({
  page,
}) => {
  const game = await Game.open(page);
  await game.freeze();
  for (const [interrupt, after] of [
    [() => game.button("Undo").click(), "4x4"],
    [() => game.button("New game").click(), "4x4"],
    [() => game.choose("5×5"), "5x5"],
  ]) {
    await game.line("a1b1").click();
    await game.line("c3d3").click();
    expect(await game.position()).toBe("4x4 a1b1");
    await interrupt();
    await page.clock.runFor(5000);
    expect(await game.position()).toBe(after);
  }
});

test("undo takes back the computer's reply too, and a replaced game comes back", async ({
  page,
}) => {
  const game = await Game.open(page);
  await game.draw("a1b1");
  const played = await game.position();
  await game.button("Undo").click();
  expect(await game.position()).toBe("4x4");
  await game.button("Redo").click();
  expect(await game.position()).toBe(played);
  await game.choose("6×6", "Hard");
  await game.button("Bring it back").click();
  expect(await game.position()).toBe(played);
  await game.button("New game").click();
  await game.reload();
  await game.fromMenu("Bring back last game");
  expect(await game.position()).toBe(played);
});

test("several games share a page, and bare blocks show the visitor's own", async ({ page }) => {
  const own = await Game.open(page, "/blocks/");
  const small = new Game(page, 1);
  await small.draw("a1b1");
  await own.draw("b2c2");
  expect(await small.position()).toBe("3x1 a1b1");
  const position = await own.position();
  const first = await Game.open(page, "/blocks/twice/");
  expect(await first.position()).toBe(position);
  await first.draw((await first.openLines())[0]);
  expect(await new Game(page, 1).position()).toBe(await first.position());
});

for (const native of [true, false]) {
  test(`full screen ${native ? "where the browser has it" : "by CSS where it has not"}`, async ({
    page,
  }) => {
    if (!native) await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    const game = await Game.open(page);
    await game.fromMenu("Full screen");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(native);
    await expect
      .poll(() => game.root.boundingBox())
      .toEqual({ x: 0, y: 0, width: 1366, height: 768 });
    await expect(game.button("Undo")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
    await expect(game.root).not.toHaveClass(/full-screen/);
  });
}

test("a copied link opens the position and spares the visitor's own game", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await Game.open(page);
  await game.draw("a1b1");
  const shared = await game.position();
  await game.fromMenu("Copy link");
  await expect(game.spoken).toHaveText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).hash).toBe(`#position=${shared.replaceAll(" ", ",")}`);
  await game.choose("3×3");
  await game.draw("c3d3");
  const own = await game.position();

  await page.goto("faq/");
  await Game.open(page, link);
  expect(await game.position()).toBe(shared);
  await game.draw((await game.openLines())[0]);
  const continued = await game.position();
  await page.reload();
  await expect(game.root).toHaveAttribute("data-position", continued);
  await game.button("Back to my game").click();
  expect([await game.position(), new URL(page.url()).hash]).toEqual([own, ""]);
});

test("a damaged link says so, as text", async ({ page }) => {
  const game = await Game.open(page, "./#position=4x4,<b>a1");
  await expect(game.root.locator(".dab-notice")).toHaveText(
    /^That link is damaged: “<b>a1” is not a line/,
  );
  expect(await game.position()).toBe("4x4");
});
