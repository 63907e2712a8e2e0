// Times the board's start with 10,000 finished games and with none. Run it with scripts/bench
// storage.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../tests/support/browser.js";
import buildSites, { repo } from "../tests/support/build-sites.js";
import { startHost } from "../tests/support/static-host.js";
import { storedGames } from "./features/inputs.js";
import { median } from "./generator/timing.js";

const RUNS = 9;
const GAMES = 10_000;
/** Chromium puts off writing, and drops what is still on its way when it is closed. */
const WRITE_TO_DISK_MS = 15_000;
const { chromium } = createRequire(join(repo, "tests/"))("@playwright/test");

/** Runs in the page, and notes when each sign of progress first shows. */
function watch() {
  const signs = {
    ready: () => document.querySelector("[data-position]"),
    counted: () => /^\d/.test(document.querySelector("[data-position] dd")?.textContent ?? ""),
  };
  globalThis.times = {};
  new MutationObserver(() => {
    for (const [name, isShown] of Object.entries(signs))
      if (isShown()) globalThis.times[name] ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/**
 * Runs in the page.
 * @param {Record<string, string>} items
 */
function fill(items) {
  for (const name in items) localStorage.setItem(`dots-and-boxes:/dots/:${name}`, items[name]);
}

/**
 * Opens the home page in a browser that has just started, so that its storage is read from disk,
 * and reloads it.
 * @param {string} profile
 * @param {number} gamesToAdd
 * @returns {Promise<{ ready: number, reloaded: number, counted: number, stored: number }>}
 */
async function visit(profile, gamesToAdd = 0) {
  const browser = await chromium.launchPersistentContext(profile, launchOptions);
  const [page] = browser.pages();
  await page.addInitScript(watch);
  await page.goto(`${host.origin}/dots/`);
  await page.waitForFunction(() => globalThis.times.counted);
  if (gamesToAdd > 0) {
    await page.evaluate(fill, storedGames(gamesToAdd));
    await page.waitForTimeout(WRITE_TO_DISK_MS);
  }
  const seen = await page.evaluate(() => ({ ...globalThis.times, stored: localStorage.length }));
  await page.reload();
  await page.waitForFunction(() => globalThis.times.ready);
  const reloaded = await page.evaluate(() => globalThis.times.ready);
  await browser.close();
  return { ...seen, reloaded };
}

buildSites();
const host = await startHost();
const work = mkdtempSync(join(tmpdir(), "storage-bench-"));
const [empty, full] = [join(work, "empty"), join(work, "full")];
await visit(empty);
await visit(full, GAMES);
const rounds = [];
for (let round = 0; round < RUNS; round++) rounds.push([await visit(empty), await visit(full)]);
if (rounds.some(([, visit]) => visit.stored < GAMES)) throw new Error("the games were not kept");
for (const [name, time] of [
  ["In a new browser", "ready"],
  ["After a reload", "reloaded"],
]) {
  const [none, many] = [0, 1].map((index) => median(rounds.map((round) => round[index][time])));
  console.log(
    `${name}: ready in ${none.toFixed(0)} ms with no games, and ${many.toFixed(0)} ms with ${GAMES}, ratio ${(many / none).toFixed(2)}`,
  );
}
console.log(`Statistics after ${median(rounds.map(([, visit]) => visit.counted)).toFixed(0)} ms`);
host.stop();
rmSync(work, { recursive: true });
