// Pages and widgets in other languages, including long words and right-to-left text.
import { expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { findFaults, pseudo, pseudoMessages } from "./support/pseudo-language.js";
import { block, test } from "./support/publishing.js";

const PUZZLE = `position = "3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 d2d3 d3d4 a4b4 b4c4 c4d4 a1a2"
prompt = "Þ"
explanation = "É"`;
const page = (...blocks) => `# Ĥ\n${blocks.join("")}`;
const PAGES = {
  "content/index.md": page(block("game")),
  "content/puzzle.md": page(block("progress"), block("puzzle", PUZZLE)),
  "content/learn/index.md": page(block("progress", 'folder = "learn"'), block("pages")),
  "content/learn/2026-03-04-a.md": page(block("puzzle", PUZZLE), "> [!TIP]\n> Ţ\n\n- [x] Ẋ\n"),
  "content/diagram.md": page(
    block("board", 'position = "2x2 a1b1 a1a2 a2b2"\ntint = true\nsteps = ["b1b2: Š"]'),
  ),
  "content/walkthrough.md": page(
    block(
      "walkthrough",
      'position = "2x1 a1b1 a1a2 a2b2"\nsteps = ["b1b2 b1c1: Š", "c1c2: Ç"]\ncaption = "É"',
    ),
  ),
  "content/replay.md": page(block("replay", 'game = "2x2 a1b1 {Ç} (b2c2) b1c1"')),
  ...Object.fromEntries(
    ["analysis", "archive", "trainer", "daily", "worksheet", "privacy"].map((name) => [
      `content/${name}.md`,
      page(block(name)),
    ]),
  ),
};

test.describe("in a language with longer words, at 320 px", () => {
  test.use({
    viewport: { width: 320, height: 640 },
    reducedMotion: "reduce",
    expectedErrors: /404/,
  });

  // Browsers write Russian dates with no plain letter.
  const publish = (own, settings = "") =>
    own.publish({
      ...PAGES,
      "site.toml": `title = "Ţ"\nlanguage = "ru"\n${settings}`,
      "locales/ru.ftl": pseudoMessages(),
    });
  async function check(page, state) {
    // The browser leaves the full screen a moment after the widget has.
    await expect(page.locator(":not(.holds-full-screen) > :fullscreen")).toHaveCount(0);
    expect.soft(await page.evaluate(findFaults), state).toEqual([]);
  }
  const openFolds = (page) =>
    page.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));

  /** Presses a button by its English name, after any double tap would be over. */
  async function press(page, english, role = "button") {
    await page
      .getByRole(role, { name: pseudo(english), exact: true })
      .last()
      .click();
    await page.clock.runFor(600);
    await check(page, english);
  }

  test("a game has no English and nothing clipped, from the menu to the review", async ({
    page,
    own,
  }) => {
    const game = await Game.open(page, publish(own));
    await check(page, "start");
    await press(page, "Menu");
    for (const level of ["Easy", "Casual", "Skilled", "Advanced", "Expert", "Friend", "Hard"]) {
      await press(page, level, "radio");
    }
    await press(page, "3×3", "radio");
    await press(page, "Show chains");
    for (const name of ["More boards", "More players"]) {
      await page.keyboard.press("Escape");
      await press(page, "Menu");
      await press(page, name);
    }
    await page.keyboard.press("Escape");
    await openFolds(page);
    await game.draw("a1b1");
    for (const name of ["Hint", "Undo", "Redo", "New game"]) await press(page, name);
    await game.playOut(undefined, (line) => game.draw(line).then(() => check(page, line)));
    await expect(game.button(pseudo("Play again"))).toBeVisible();
    await check(page, "ending");
    await press(page, "Review");
    await expect(game.root.locator(".dab-mistakes button").first()).toBeVisible();
    await game.root.locator(".dab-mistakes button").first().click();
    await check(page, "a mistake");
  });

  test("nor has a game that is still loading", async ({ page, own }) => {
    await page.route("**/*.wasm", () => {});
    await page.goto(publish(own), { waitUntil: "domcontentloaded" });
    await expect(page.locator(".dab-buttons").first()).toHaveCSS("display", "flex");
    await check(page, "loading");
  });

  test("nor has a game of four, or one from a damaged link", async ({ page, own }) => {
    const root = publish(own);
    const game = await Game.open(page, `${root}#position=3x2,4p,swedish&mode=friend`);
    await game.playOut(undefined, (line) => game.draw(line).then(() => check(page, line)));
    await page.goto(`${root}#position=2x2,a1b2`);
    await expect(game.root.locator(".dab-notice")).toContainText("a1b2");
    await check(page, "damaged link");
  });

  for (const name of [
    "puzzle",
    "replay",
    "walkthrough",
    "analysis",
    "archive",
    "trainer",
    "daily",
    "worksheet",
    "privacy",
  ]) {
    test(`nor has the ${name} block, whichever button is pressed`, async ({ page, own }) => {
      const root = publish(own);
      await (await Game.open(page, root)).draw("a1b1");
      await page.addInitScript(() => (window.print = () => {}));
      await page.goto(`${root}${name}/`);
      // Some buttons lead to another page. With no content there, the browser stays on this one.
      own.network.obstruct = (path, response) =>
        path.endsWith("/") && response.writeHead(204).end();
      const pressed = new Set();
      const controls = page
        .locator(
          "main :is(button:enabled:not([aria-disabled=true]), .accepts-lines [data-line]:not(.drawn))",
        )
        .filter({ visible: true });
      for (;;) {
        // A button may have asked for more puzzles.
        await expect(page.locator(".dab-loading, .dab-not-ready")).toHaveCount(0);
        await openFolds(page);
        await check(page, [...pressed].join(", "));
        // A line is drawn once in a while, so that right and wrong answers are seen too.
        const labels = await controls.evaluateAll(
          (all, turn) =>
            all.map((one) =>
              one.dataset.line
                ? `line ${Math.min(turn, 3)}`
                : (one.ariaLabel ?? one.textContent).replace(/\d+/g, ""),
            ),
          pressed.size,
        );
        const next = labels.findIndex((label) => !pressed.has(label));
        if (next < 0) break;
        pressed.add(labels[next]);
        await controls.nth(next).click({ force: true });
        await page.clock.runFor(2000);
      }
      expect(pressed.size).toBeGreaterThan(1);
      expect(page.url()).toContain(`${root}${name}/`);
    });
  }

  test("nor have diagrams, lists, the question on counting and the 404 page", async ({
    page,
    own,
  }) => {
    const root = publish(own, '[analytics]\ngoogle = "G-A1"\n');
    for (const path of ["diagram/", "learn/", "learn/2026-03-04-a/", "privacy/"]) {
      await page.goto(root + path);
      await expect(page.locator(".dab-consent")).toBeVisible();
      await expect(page.locator(".dab-loading")).toHaveCount(0);
      await check(page, path);
    }
    await page.goto(`${root}missing/`);
    await check(page, "404");
  });
});

test("a game goes on in the other language, which fetches only its own words", async ({
  page,
  context,
}) => {
  const game = await Game.open(page);
  await game.choose("Friend");
  await game.draw("a1b1");
  const tables = [];
  context.on("request", (request) => tables.push(...(request.url().match(/[^/]*txt$/) ?? [])));
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(game.status).toHaveText("S2 ist dran");
  expect(await game.position()).toBe("4x4 a1b1");
  expect(tables).toEqual([expect.stringMatching(/^game\.de\./)]);
  await page.getByRole("link", { name: "Meine Spiele" }).first().click();
  await expect(page).toHaveURL(/de\/games\/$/);
});

test("from right to left the layout mirrors, and the board does not", async ({ page, own }) => {
  const root = own.publish({ ...PAGES, "site.toml": 'title = "T"\nlanguage = "ar"\n' });
  const game = await Game.open(page, root);
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(game.root.locator(".dab-side"))).toBeLessThan(await left(game.board));
  expect(await left(game.button("Menu"))).toBeLessThan(await left(game.button("New game")));
  expect(await left(game.line("a1b1"))).toBeLessThan(await left(game.line("b1c1")));
  // An arrow is drawn pointing right, and each must point away from its label.
  const arrow = (name) => game.root.locator(`.dab-stepper .${name}`).first();
  await expect(arrow("previous")).toHaveCSS("transform", "none");
  await expect(arrow("next")).toHaveCSS("transform", "matrix(-1, 0, 0, 1, 0, 0)");
  await game.choose("Friend");
  await game.board.focus();
  await game.drawByKeys("b1c1");
  expect(await game.position()).toBe("4x4 b1c1");
});
