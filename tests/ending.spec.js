// The end of a game, and sound.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

test.use({ viewport: { width: 375, height: 553 } });

/** On one box, whoever starts loses. */
async function oneBox(page, starter) {
  const game = await Game.open(page);
  for (let side = 4; side > 1; side--) await game.button("Smaller board").click();
  await game.choose(starter);
  await game.playOut();
  return game;
}

test("wins are celebrated and marked, and lead up the ladder", async ({ page }) => {
  const game = await oneBox(page, "Mo");
  await expect(game.result).toContainText("You win!");
  for (let wins = 1; wins < 3; wins++) {
    await game.button("Play again").click();
    await page.clock.runFor(600);
    await game.playOut();
  }
  await expect(game.result).toBeInViewport({ ratio: 1 });
  await game.button("Play Bea (Hard)").click();
  await expect(game.button("Opponent: Hard")).toBeVisible();
  await expect(game.board).toBeFocused();
  await game.reload();
  await game.button("Menu").click();
  await expect(game.radio("Medium")).toHaveAccessibleDescription("Beaten on this board");
  await expect(game.radio("Hard")).toHaveAccessibleDescription("");
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`the confetti ${moves ? "flies" : "lies still under reduced motion"}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const game = await oneBox(page, "Mo");
    const confetti = game.root.locator(".dab-confetti");
    await expect(confetti).toBeVisible();
    const animations = await confetti.evaluate(
      (svg) => svg.getAnimations({ subtree: true }).length,
    );
    expect(animations > 0).toBe(moves);
  });
}

test("losses lead to an easier level, to the review, and to the lesson that fits", async ({
  page,
}) => {
  const game = await Game.open(page);
  for (let losses = 0; losses < 3; losses++) {
    await game.button("New game").click();
    await game.playOut();
  }
  await page.reload();
  await expect(game.result).toContainText("Mo wins!");
  await expect(game.button("Play Finn (Casual)")).toBeVisible();
  await expect(game.root.locator(".dab-confetti")).toHaveCount(0);
  expect(await game.result.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  const position = "3x3,a1b1,b1c1,c1d1,a2b2,b2c2,c2d2,a3b3,b3c3,d2d3,d3d4,a4b4,b4c4,c4d4,a1a2";
  await Game.open(page, `./#position=${position}`);
  await game.draw("b1b2", "c1c2", "d1d2", "a2a3");
  await expect(game.result).toContainText("You drew c1c2, which cost 4 boxes and lost the game");
  expect(await game.result.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  const lesson = await game.result.getByRole("link").evaluate((link) => [link.href, link.text]);
  await game.button("Review").click();
  await expect(game.status).toHaveText("Review");
  await expect(game.result).toHaveCount(0);
  await page.goto(lesson[0]);
  expect(`Lesson: ${await page.getByRole("heading", { level: 1 }).textContent()}`).toBe(lesson[1]);
});

test("sound is off until it is asked for, and is then made by Web Audio", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  const game = await Game.open(page);
  await game.draw("a1b1");
  expect(await notes()).toBe(0);
  await game.button("Sound").click();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await game.reload();
  await game.draw((await game.openLines())[0]);
  await expect.poll(notes).toBeGreaterThanOrEqual(2);
});
