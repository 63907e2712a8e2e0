// A whole game, a puzzle, a game against Expert and visit counting, in Firefox. Run it with
// scripts/audit firefox.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import buildSites from "../support/build-sites.js";
import { startHost } from "../support/static-host.js";

buildSites();
const host = await startHost();
const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
const page = await firefox.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(String(error)));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
page.setDefaultTimeout(60_000);
await page.setViewport({ width: 1366, height: 768 });

const text = (selector) => page.$eval(selector, (element) => element.textContent);
const click = async (selector) => (await page.waitForSelector(selector)).click();

async function open(path) {
  await page.goto(`${host.origin}/dots/${path}`);
  await page.waitForSelector("[data-position]");
}

async function playWholeGame(level) {
  await open("");
  await click(".dab-menu-button");
  await click(`::-p-xpath(//label[span="${level}"])`);
  await page.keyboard.press("Escape");
  while (!(await page.$(".dab-game.over"))) {
    await click("[data-line]:not(.drawn)");
    await page.waitForSelector(".dab-game:not(.thinking)");
  }
  const position = await page.$eval(".dab-game", (root) => root.dataset.position);
  assert.equal(position.split(" ").length, 41);
  assert.equal(await page.$(".dab-game [role=alert]"), null);
  await open("");
  assert.equal(await text(".dab-statistics dd"), "1");
  console.log(`${level}: ${await text(".dab-status")}`);
}

async function solvePuzzleByKeyboard() {
  await open("learn/double-deal/");
  await page.focus("#_puzzle-1 [data-board]");
  while (!(await page.$("#_puzzle-1.solved"))) {
    await page.keyboard.press("h");
    await page.waitForSelector("#_puzzle-1 .marked");
    await page.keyboard.press("Enter");
    await page.waitForSelector("#_puzzle-1:not(.thinking)");
  }
  console.log(`Puzzle: ${await text("#_puzzle-1 .dab-status")}`);
}

/** Firefox restores a page by Back without telling it what was stored meanwhile. */
async function goBackAfterNo() {
  // With this there already, the page does not fetch Google's script.
  await page.evaluateOnNewDocument(() => (window.dataLayer = []));
  const isCounting = () => page.evaluate(() => !window["ga-disable-G-TEST1"]);
  await page.goto(`${host.origin}/counted/`);
  await click("::-p-text(Yes, count me)");
  assert.equal(await isCounting(), true);
  await page.evaluate(() =>
    addEventListener("pageshow", (event) => (window.wasRestored = event.persisted)),
  );
  await page.goto(`${host.origin}/counted/privacy/`);
  await click("[data-consent-again]");
  await click("::-p-text(No, thanks)");
  await page.evaluate(() => history.back());
  await page.waitForSelector(".dab-game");
  assert.equal(await isCounting(), false);
  console.log(
    `Back after a no: not counting (restored from memory: ${await page.evaluate(() => window.wasRestored === true)})`,
  );
}

try {
  console.log(await firefox.version());
  await playWholeGame("Medium");
  await solvePuzzleByKeyboard();
  await playWholeGame("Expert");
  assert.notEqual(await text(".dab-status"), "You win!");
  await goBackAfterNo();
  assert.deepEqual(errors, []);
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });
} finally {
  await firefox.close();
  host.stop();
}
