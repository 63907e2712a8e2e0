// How long a game against Expert holds the main thread, and how soon `serve` shows an edit. Run it
// with scripts/audit latency.
import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { siteGen } from "../support/build-sites.js";
import { Game } from "../support/game.js";

const EDITS = 9;
const PREVIEW_TARGET_MS = 300;

/** In the page: waits for the visitor's turn, and gives the middle of an undrawn line, or null at the end. */
async function nextTap() {
  while (!document.querySelector(".dab-game[data-position]:not(.thinking)"))
    await new Promise((resolve) => setTimeout(resolve, 50));
  const area = document.querySelector("[data-line]:not(.drawn)")?.getBoundingClientRect();
  return area ? [area.x + area.width / 2, area.y + area.height / 2] : null;
}

async function longTasks(page, url) {
  await (await Game.open(page, url)).choose("6×6", "Expert");
  // Playwright's locators run long tasks of their own, so the game is played in a new page without
  // them.
  await page.reload();
  await page.evaluate(nextTap);
  await page.evaluate(() => {
    globalThis.durations = [];
    new PerformanceObserver((list) =>
      globalThis.durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  for (let tap; (tap = await page.evaluate(nextTap));) await page.mouse.click(...tap);
  return page.evaluate(() => globalThis.durations);
}

/** From each save to the first paint of the reloaded page, shortest first. */
async function previewDelays(page, url, file) {
  await page.goto(url);
  const delays = [];
  for (let edit = 0; edit < EDITS; edit++) {
    // An author saves to a page at rest.
    await page.waitForTimeout(1500);
    const [saved, loaded] = [Date.now(), page.waitForEvent("load")];
    appendFileSync(file, `\nEdit ${edit}\n`);
    await loaded;
    const firstPaint = () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) =>
          resolve(performance.timeOrigin + list.getEntries()[0].startTime),
        ).observe({ type: "paint", buffered: true }),
      );
    delays.push(Math.round((await page.evaluate(firstPaint)) - saved));
    await page.getByText(`Edit ${edit}`).waitFor();
  }
  return delays.sort((one, other) => one - other);
}

const site = mkdtempSync(join(tmpdir(), "site-gen-latency-"));
execFileSync(siteGen, ["init", site]);
const server = spawn(siteGen, ["serve", "--port", "0", "--root", site]);
process.on("exit", () => server.kill());
const url = await new Promise((resolve) =>
  createInterface(server.stdout).on("line", (line) => line.match(/http:\S+/)?.forEach(resolve)),
);
const browser = await chromium.launch(launchOptions);
const newPage = () => browser.newPage({ viewport: { width: 1366, height: 768 } });

for (const hasWorker of [true, false]) {
  const page = await newPage();
  if (!hasWorker) await page.route("**/worker.*.js", (route) => route.abort());
  const tasks = await longTasks(page, url);
  console.log(
    `Tasks over 50 ms in a 6×6 game, ${hasWorker ? "with" : "without"} the worker:`,
    tasks,
  );
  if (tasks.length > 0) process.exitCode = 1;
  await page.close();
}

const page = await newPage();
for (const name of ["faq", "strategy", "puzzles"]) {
  const delays = await previewDelays(page, `${url}${name}/`, join(site, `content/${name}.md`));
  const median = delays[EDITS >> 1];
  console.log(
    `From saving ${name}.md to seeing it: median ${median} ms, longest ${delays.at(-1)} ms`,
  );
  if (median > PREVIEW_TARGET_MS) process.exitCode = 1;
}

await browser.close();
rmSync(site, { recursive: true });
process.exit();
