// Times the home page's first paint and first tap on a slow phone. Run it with scripts/bench start.
import { createRequire } from "node:module";
import { join } from "node:path";
import { launchOptions } from "../tests/support/browser.js";
import buildSites, { repo } from "../tests/support/build-sites.js";
import { startHost } from "../tests/support/static-host.js";

const RUNS = 7;
const BYTES_A_SECOND = 400_000 / 8;
const NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};
const CPU_SLOWDOWN = 6;
const { chromium } = createRequire(join(repo, "tests/"))("@playwright/test");

/** Runs in the page. Clicks a line as soon as the board is live, and notes when it is drawn. */
function tapWhenLive() {
  globalThis.times = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const line = document.querySelector("[data-position] [data-line]");
      if (!line) return;
      observer.disconnect();
      setTimeout(() => {
        line.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        const [paint] = performance.getEntriesByName("first-contentful-paint");
        resolve(
          line.classList.contains("drawn") && { paint: paint.startTime, tap: performance.now() },
        );
      });
    });
    observer.observe(document, { subtree: true, attributes: true });
  });
}

/**
 * A first visit, with an empty cache.
 * @param {string} url
 * @returns {Promise<{ paint: number, tap: number }>}
 */
async function visit(url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(tapWhenLive);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(() => globalThis.times);
  await page.close();
  if (!times) throw new Error(`${url}: the tap drew nothing`);
  return times;
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

buildSites();
const host = await startHost();
const browser = await chromium.launch(launchOptions);
const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await visit(`${host.origin}/dots/`));
for (const event of ["paint", "tap"]) {
  console.log(`First ${event}: ${median(runs.map((run) => run[event])).toFixed(0)} ms`);
}
await browser.close();
host.stop();
