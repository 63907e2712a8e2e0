// More players, more boards, and the ways to choose them.
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const WAYS = {
  drag: (game, line) => game.dragFinger(line),
  keyboard: (game, line) => game.drawByKeys(line),
};

const scores = async (game) =>
  (await game.root.locator(".dab-score b").allTextContents()).map(Number);
const sum = (numbers) => numbers.reduce((total, number) => total + number);

async function playOutBy(way, game) {
  await game.board.focus();
  await game.playOut(undefined, async (line) => {
    await WAYS[way](game, line);
    await expect(game.line(line)).toHaveClass(/drawn/);
    await game.settle();
  });
}

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

for (const way of Object.keys(WAYS)) {
  test(`two people and two computers finish a game by ${way}`, async ({ page }) => {
    const game = await Game.open(page);
    await game.openMenuPage("More players");
    await game.radio("4").check();
    await game.root.getByLabel("Computer plays Amber").uncheck();
    await game.root.getByLabel("Purple’s name").pressSequentially("Nun Fu");
    await game.root.getByLabel("Amber’s name").fill("Cy");
    await page.keyboard.press("Escape");
    await page.reload();
    await expect(game.root.locator(".dab-score span")).toHaveText(["Nun Fu", "Mo2", "Cy", "Mo4"]);
    await playOutBy(way, await game.ready());
    expect([(await game.moves()).length, sum(await scores(game))]).toEqual([40, 16]);
    const pens = await game.root
      .locator(".drawn .dab-stroke")
      .evaluateAll((lines) => new Set(lines.map((line) => getComputedStyle(line).stroke)).size);
    expect(pens).toBe(4);
  });

  test(`a Swedish game is finished by ${way}, and has its own record`, async ({ page }) => {
    const game = await Game.open(page);
    await game.openMenuPage("More boards");
    await game.root.getByRole("group", { name: "Across" }).getByLabel("5").check();
    await game.radio("Swedish").check();
    await page.keyboard.press("Escape");
    expect([await game.position(), (await game.openLines()).length]).toEqual(["5x4 swedish", 31]);
    await playOutBy(way, game);
    expect(sum(await scores(game))).toBe(20);
    await expect(game.figure("Played")).toHaveText("1");
    await game.openMenuPage("More boards");
    await game.radio("Open").check();
    await expect(game.figure("Played")).toHaveCount(0);
  });

  // The Rust tests play the whole game.
  test(`10×10 against Expert is begun and finished by ${way}`, async ({ page }) => {
    const game = await Game.open(page);
    await game.choose("Expert");
    for (let side = 4; side < 10; side++) await game.button("Larger board").tap();
    const farApart = ["a1b1", "k1k2", "f5f6", "e8f8", "a10a11", "j11k11", "k10k11", "j10k10"];
    const others = (await game.openLines()).filter((line) => !farApart.includes(line));
    await game.board.focus();
    await WAYS[way](game, "j11k11");
    await game.settle();
    expect(await game.moves()).toHaveLength(2);

    await page.goto(`./#position=10x10,${others}`);
    await expect.poll(game.openLines).toHaveLength(farApart.length);
    await expect(game.button("Opponent: Expert")).toBeVisible();
    await playOutBy(way, game);
    expect([(await game.moves()).length, sum(await scores(game))]).toEqual([220, 100]);
    await expect(game.root.getByRole("alert")).toHaveCount(0);
  });
}

test("one tap changes the opponent or the size", async ({ page }) => {
  const game = await Game.open(page);
  const seen = [];
  for (let taps = 0; taps < 7; taps++) {
    await game.button("Next opponent").tap();
    seen.push(await game.root.locator(".opponent .dab-pick").textContent());
  }
  expect(seen).toEqual([
    "Hard",
    "Skilled",
    "Advanced",
    "Expert",
    "Friend",
    "3 players",
    "4 players",
  ]);
  await expect(game.button("Next opponent")).toBeDisabled();
  await game.button("Smaller board").tap();
  expect(await game.position()).toBe("3x3 4p");
  await game.button("Size: 3×3").tap();
  await expect(game.radio("Hard")).toBeEnabled();
  await expect(game.radio("Skilled")).toBeDisabled();
});

test("a block sets players, names, edges and hints, and a name is only text", async ({ page }) => {
  const game = await Game.open(page, "/blocks/table/");
  expect(await game.position()).toBe("3x2 3p icelandic");
  await expect(game.button("Hint")).toHaveCount(0);
  await game.playOut();
  await expect(game.root).toContainText("<img src=x onerror=alert(1)>");
  await expect(game.root.locator("img")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const EYES = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deutan: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritan: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_XYZ = [0.434, 0.376, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];

function labAsSeen(colour, eye) {
  const times = (matrix, [a, b, c]) =>
    [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);
  const linear = colour.match(/\d+/g).map((value) => (value / 255) ** 2.2);
  const seen = times(eye, linear).map((value) => Math.min(1, Math.max(0, value)));
  const bend = (value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116);
  const [x, y, z] = times(TO_XYZ, seen).map(bend);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

for (const [where, media, least] of [
  ["in light mode", { colorScheme: "light" }, 25],
  ["in dark mode", { colorScheme: "dark" }, 25],
  ["in print", { media: "print" }, 15],
]) {
  test(`the four pens stay apart ${where}, for colour-blind eyes too`, async ({ page }) => {
    const game = await Game.open(page, "./#position=2x2,4p,a1b1,b1c1,a3b3,b3c3&mode=friend");
    await page.emulateMedia(media);
    await expect(game.board).toBeVisible();
    const pens = await game.root
      .locator(".drawn .dab-stroke")
      .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).stroke));
    for (const [name, eye] of Object.entries(EYES)) {
      const seen = pens.map((pen) => labAsSeen(pen, eye));
      const distances = seen.flatMap((one, index) =>
        seen
          .slice(0, index)
          .map((other) => Math.hypot(...one.map((value, axis) => value - other[axis]))),
      );
      expect(distances).toHaveLength(6);
      expect(Math.min(...distances), name).toBeGreaterThan(least);
    }
  });
}
