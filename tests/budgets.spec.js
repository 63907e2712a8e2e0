// What a first visit may weigh, that nothing shifts as it loads, and that the HTML is valid.
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { built } from "./support/build-sites.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

function gzipped(pattern) {
  const assets = join(built, "dots/assets");
  const name = readdirSync(assets).find((name) => pattern.test(name));
  return gzipSync(readFileSync(join(assets, name))).length;
}

for (const [path, most] of [
  ["./", 200_000],
  ["faq/", 25_000],
]) {
  test(`a first visit to ${path} is at most ${most / 1000} KB gzipped`, async ({ page }) => {
    const bodies = [];
    page.on("response", (response) => {
      if (!/assets\/(icon|offline)\./.test(response.url())) bodies.push(response.body());
    });
    await page.goto(path);
    await expect(page.locator(".dab-loading")).toHaveCount(0);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    // These two may come late or never, so they are always counted.
    const late = gzipped(/^icon\./) + gzipped(/^offline\./);
    const total = sizes.reduce((sum, size) => sum + size, late);
    console.log(`${path}: ${total} bytes`);
    expect(total).toBeLessThanOrEqual(most);
  });
}

test("a game against Medium fetches nothing more before it ends", async ({ page, context }) => {
  const [game] = await Promise.all([Game.open(page), page.waitForResponse(/assets\/offline\./)]);
  const later = [];
  context.on("request", (request) => request.url().endsWith(".svg") || later.push(request.url()));
  await game.playOut(async () => {
    expect(later).toEqual([]);
    return (await game.openLines())[0];
  });
  await game.button("New game").click();
  // A loss is explained by the engine.
  expect(later.filter((url) => !/assets\/(engine|worker)\./.test(url))).toEqual([]);
});

test("the book is at most 150 KB gzipped, and the model 250 KB", () => {
  expect(gzipped(/^model/)).toBeLessThanOrEqual(250_000);
  expect(gzipped(/^book/)).toBeLessThanOrEqual(150_000);
});

for (const width of [320, 390, 1366]) {
  test(`nothing shifts when the wasm arrives, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 768 });
    const game = await Game.open(page);
    await game.choose("6×6", "Expert", "Friend");
    await game.draw("a1b1");
    const layout = () =>
      page
        .locator("main > *, .dab-board, .dab-buttons, .dab-fold:not(noscript *), footer")
        .evaluateAll((all) =>
          all
            .filter((element) => element.checkVisibility())
            .map((element) => [
              element.offsetLeft,
              element.offsetTop,
              element.offsetWidth,
              element.offsetHeight,
            ]),
        );
    for (const path of [
      "./",
      "how-to-play/",
      "learn/loops/",
      "privacy/",
      "analyse/",
      "learn/",
      "puzzles/",
    ]) {
      const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
      await page.goto(path, { waitUntil: "commit" });
      const wasm = await held;
      await expect(page.locator("footer")).toHaveCSS("display", "flex");
      await expect(page.locator(".dab-buttons").first()).toHaveCSS("display", "flex");
      const before = await layout();
      await wasm.continue();
      await expect(page.locator(".dab-loading")).toHaveCount(0);
      expect(await layout(), path).toEqual(before);
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [412, 823],
  [844, 390],
  [1366, 768],
]) {
  test(`a board that is painted before the rest arrives stays put, at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.route("**/*.wasm", () => {});
    for (const path of ["./", "de/", "analyse/", "train/", "puzzles/", "model-game/"]) {
      await page.goto(path, { waitUntil: "domcontentloaded" });
      const board = page.locator("[data-widget] .dab-board").first();
      const inWholePage = await board.boundingBox();
      await board.evaluate((element) => {
        const rest = document.createRange();
        rest.selectNodeContents(document.body);
        rest.setStartAfter(element);
        rest.deleteContents();
      });
      expect(await board.boundingBox(), path).toEqual(inWholePage);
    }
  });
}

test("the Nu validator finds no error", () => {
  const jar = String(createRequire(import.meta.url)("vnu-jar"));
  const run = spawnSync(
    "java",
    [
      "-Xss2m",
      "-jar",
      jar,
      "--errors-only",
      "--skip-non-html",
      join(built, "dots"),
      join(built, "club"),
    ],
    { encoding: "utf8" },
  );
  expect([run.stderr, run.status]).toEqual(["", 0]);
});
