// Lighthouse's mobile scores, held to this project's targets. Run it with scripts/audit lighthouse
// [PAGE...].
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../support/browser.js";
import buildSites from "../support/build-sites.js";
import { startHost } from "../support/static-host.js";

const TARGETS = { performance: 98, accessibility: 100, "best-practices": 100, seo: 100 };
const paths =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["", "how-to-play/", "strategy/", "faq/", "learn/double-deal/", "puzzles/"];

buildSites();
const host = await startHost();
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const chromium = await puppeteer.launch({
  ...launchOptions,
  args: [...launchOptions.args, ...asRoot],
});
for (const path of paths) {
  const page = await chromium.newPage();
  const { lhr } = await lighthouse(
    `${host.origin}/dots/${path}`,
    { onlyCategories: Object.keys(TARGETS) },
    undefined,
    page,
  );
  await page.close();
  const scores = Object.entries(TARGETS).map(([name, target]) => ({
    name,
    target,
    score: Math.round(100 * lhr.categories[name].score),
  }));
  const shift = lhr.audits["cumulative-layout-shift"].numericValue;
  if (shift > 0) process.exitCode = 1;
  console.log(
    `/${path}: ${scores.map(({ name, score }) => `${name} ${score}`).join(", ")}, layout shift ${shift}`,
  );
  for (const { name } of scores.filter(({ score, target }) => score < target)) {
    process.exitCode = 1;
    const audits = lhr.categories[name].auditRefs
      .filter(({ weight }) => weight > 0)
      .map(({ id }) => lhr.audits[id]);
    for (const { title, displayValue } of audits.filter(({ score }) => score !== null && score < 1))
      console.log(`  ${title} ${displayValue ?? ""}`);
  }
}
await chromium.close();
host.stop();
