// How long Expert holds the main thread, and how soon `serve` shows an edit. Run it with scripts/audit latency.
import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browser.js";
import { siteGen } from "../support/build-sites.js";
import { Game } from "../support/game.js";

const site = mkdtempSync(join(tmpdir(), "site-gen-latency-"));
execFileSync(siteGen, ["init", site]);
const server = spawn(siteGen, ["serve", "--port", "0", "--root", site]);
const url = await new Promise((resolve) => createInterface(server.stdout).on("line", (line) => line.match(/http:\S+/)?.forEach(resolve)));
const browser = await chromium.launch(launchOptions);

for (const hasWorker of [true, false]) {
  const page = await browser.newPage();
  if (!hasWorker) await page.route("**/worker.*.js", (route) => route.abort());
  const game = await Game.open(page, url);
  await page.evaluate(() => {
    globalThis.longTasks = [];
    new PerformanceObserver((list) => globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });
  });
  await game.choose("6×6", "Expert");
  await game.playOut(undefined, (line) => game.line(line).click().then(() => game.waitForTurn()));
  console.log(`Tasks over 50 ms in a 6×6 game, ${hasWorker ? "with" : "without"} the worker:`, await page.evaluate(() => globalThis.longTasks));
}

const page = await browser.newPage();
await page.goto(`${url}strategy/`);
const waits = [];
for (let edit = 0; edit < 9; edit++) {
  const started = Date.now();
  const loaded = page.waitForEvent("load");
  appendFileSync(join(site, "content/strategy.md"), `\nEdit ${edit}\n`);
  await loaded;
  waits.push(Date.now() - started);
  await page.getByText(`Edit ${edit}`).waitFor();
}
console.log("Milliseconds from saving Strategy to its page having loaded:", waits.sort((one, other) => one - other).join(" "));

await browser.close();
server.kill();
rmSync(site, { recursive: true });
