// Times the first tap on a slow phone, beside release 1's home page. Run it with scripts/bench
// start.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { launchOptions } from "../tests/support/browser.js";
import buildSites, { built, repo } from "../tests/support/build-sites.js";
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
const [rival, rivalSite] = process.argv.slice(2);
execFileSync(rival, ["build", "--root", rivalSite, "--out", join(built, "first")]);
const host = await startHost();
const browser = await chromium.launch(launchOptions);
const runs = [];
for (let run = 0; run < RUNS; run++) {
  runs.push({
    now: await visit(`${host.origin}/dots/`),
    first: await visit(`${host.origin}/first/`),
  });
}
for (const event of ["paint", "tap"]) {
  const [now, first] = ["now", "first"].map((site) => median(runs.map((run) => run[site][event])));
  console.log(
    `First ${event}: ${now.toFixed(0)} ms, release 1 ${first.toFixed(0)} ms, ratio ${(now / first).toFixed(2)}`,
  );
}
await browser.close();
host.stop();
