// Times each widget's start and its main actions, on a phone's screen with a slowed processor.
import { createRequire } from "node:module";
import { join } from "node:path";
import { launchOptions } from "../../tests/support/browser.js";
import { repo } from "../../tests/support/build-sites.js";
import { startHost } from "../../tests/support/static-host.js";
import { run, storedGames, wholeGame } from "./inputs.js";

const SLOWDOWN = 4;
const { chromium } = createRequire(join(repo, "tests/"))("@playwright/test");

/** Runs in the page. Notes when the first frame after an input comes, and when a result shows. */
function watch() {
  const afterFrame = (/** @type {() => void} */ call) =>
    requestAnimationFrame(() => setTimeout(call));
  /** @type {(selector: string, text: string) => void} */
  globalThis.awaitResult = (selector, text) => {
    const times = (globalThis.times = { began: 0, longest: 0 });
    const hasText = (/** @type {Element} */ element) => new RegExp(text).test(element.textContent);
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll(selector)].some(hasText)) return;
      observer.disconnect();
      afterFrame(() => (times.done = performance.now() - times.began));
    });
    observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  };
  for (const name of ["pointerup", "keydown", "input"]) {
    const note = () => {
      const { times } = globalThis;
      if (!times || times.began) return;
      times.began = performance.now();
      afterFrame(() => (times.frame = performance.now() - times.began));
    };
    addEventListener(name, note, true);
  }
  new PerformanceObserver((list) => {
    const { times } = globalThis;
    const own = list.getEntries().filter((task) => task.startTime + task.duration > times?.began);
    if (times) times.longest = Math.max(times.longest, ...own.map((task) => task.duration));
  }).observe({ type: "longtask" });
}

/** One visitor's window, which prints a row for each thing that it times. */
class Visit {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @type {(url: string, items?: Record<string, string>) => Promise<void>} */
  async store(url, items = {}) {
    await this.page.goto(url);
    await this.page.evaluate((items) => {
      for (const name in items) localStorage.setItem(`dots-and-boxes:/dots/:${name}`, items[name]);
    }, items);
  }

  /** @type {(name: string, url: string, selector: string, text?: string) => Promise<void>} */
  async open(name, url, selector, text = "") {
    await this.page.addInitScript((result) => globalThis.awaitResult(...result), [selector, text]);
    await this.page.goto(url);
    await this.report(name);
  }

  /** @type {(name: string, action: () => Promise<unknown>, selector: string, text?: string) => Promise<void>} */
  async act(name, action, selector, text = "") {
    // Until then, a tap might count as the second of a double tap.
    await this.page.waitForTimeout(700);
    await this.page.evaluate((result) => globalThis.awaitResult(...result), [selector, text]);
    await action();
    await this.report(name);
  }

  /** @type {(name: string, line: string) => Promise<void>} */
  draw(name, line) {
    const selector = `[data-line="${line}"]`;
    return this.act(name, () => this.page.locator(selector).first().click(), `${selector}.drawn`);
  }

  /** @type {(name: string, label: string, selector: string, text?: string) => Promise<void>} */
  click(name, label, selector, text) {
    const button = this.page.getByRole("button", { name: label, exact: true }).first();
    return this.act(name, () => button.click(), selector, text);
  }

  /** @param {string} name */
  async report(name) {
    await this.page.waitForFunction(() => globalThis.times.done, null, { polling: 200 });
    const { frame, done, longest } = await this.page.evaluate(() => globalThis.times);
    const cells = [frame, done, longest].map((ms) => (ms ? `${ms.toFixed(0)} ms` : ""));
    if (name) console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
}

/** @type {(site: string) => Promise<Record<string, (visit: Visit) => Promise<void>>>} */
async function scenes(site) {
  const all = {};
  for (const size of ["5x5", "10x10"]) {
    const lines = await wholeGame(size);
    const half = lines.length >> 1;
    /** @type {(count: number) => string} */
    const link = (count) => `#position=${[size, ...lines.slice(0, count)]}&mode=friend`;
    all[`game ${size}`] = async (visit) => {
      await visit.open(`Game, ${size}: start`, site + link(half), `[data-position^="${size}"]`);
      await visit.draw("Draw a line", lines[half]);
      await visit.click("Menu", "Menu", '[aria-expanded="true"]');
      await visit.page.keyboard.press("Escape");
      await visit.click("Hint", "Hint", ".dab-notice", "[a-k]\\d+[a-k]\\d+");
    };
    all[`review ${size}`] = async (visit) => {
      await visit.open("", site + link(lines.length), `[data-position^="${size}"]`);
      await visit.click(`Review, ${size}`, "Review", ".dab-review", "mistake");
    };
    all[`analysis ${size}`] = async (visit) => {
      const url = `${site}analyse/${link(half)}`;
      await visit.open(`Analysis, ${size}: start`, url, `[data-position^="${size}"]`);
      await visit.draw("Draw a line", lines[half]);
    };
  }
  for (const games of [1000, 10_000]) {
    const items = storedGames(games);
    all[`my games ${games}`] = async (visit) => {
      await visit.store(`${site}faq/`, items);
      await visit.open(`My games, ${games}: start`, `${site}games/`, ".dab-games > li");
      await visit.click("Next page", "Older", ".dab-count", "21 to 40");
    };
    all[`import ${games}`] = async (visit) => {
      const buffer = Buffer.from(JSON.stringify({ format: "dots-and-boxes", v: 4, items }));
      const file = { name: "games.json", mimeType: "application/json", buffer };
      const choose = () => visit.page.getByLabel("Import").setInputFiles(file);
      await visit.open("", `${site}privacy/`, ".dab-data[data-ready]");
      await visit.act(`Import, ${games} games`, choose, "[role=status]", "Imported|Added");
      await visit.page.locator(".dab-contents", { hasText: `${games}` }).waitFor();
      await visit.click("Export", "Export", "[role=status]", "dots-and-boxes.json");
    };
  }
  all.lesson = async (visit) => {
    await visit.open(
      "How to play: start",
      `${site}how-to-play/`,
      ".dab-walkthrough[data-position]",
    );
    await visit.draw("Draw a line", "a1b1");
  };
  for (const [name, path] of Object.entries({ Trainer: "train/", "Daily puzzle": "daily/" })) {
    all[path] = async (visit) => {
      await visit.open(`${name}: start`, site + path, "[data-position] [role=grid]");
      await visit.click("Hint", "Hint", ".dab-notice");
    };
  }
  all.worksheet = (visit) =>
    visit.open("Worksheet: start", `${site}worksheet/`, "[data-widget] svg");
  all.search = async (visit) => {
    await visit.page.goto(`${site}faq/`);
    await visit.click("Search: open", "Search", "dialog[open]");
    const type = () => visit.page.getByRole("searchbox").fill("long chain");
    await visit.act("First results", type, "dialog a");
  };
  return all;
}

/** @type {(work: string, filter: string) => Promise<void>} */
export async function timeBrowser(work, filter) {
  run("build", "--root", repo, "--out", join(work, "public/dots"));
  const host = await startHost(join(work, "public"));
  const browser = await chromium.launch(launchOptions);
  const options = { viewport: { width: 390, height: 844 }, serviceWorkers: "block" };
  try {
    for (const [name, scene] of Object.entries(await scenes(`${host.origin}/dots/`))) {
      if (!name.includes(filter)) continue;
      const page = await browser.newPage(options);
      page.setDefaultTimeout(120_000);
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.addInitScript(watch);
      await scene(new Visit(page));
      await page.close();
    }
  } finally {
    await browser.close();
    host.stop();
  }
}
