// What Orca says of the site, in Firefox and in Chromium. Run it with scripts/audit orca. A
// browser's name may follow, and then some words of the one check to run.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import buildSites from "../support/build-sites.js";
import { startHost } from "../support/static-host.js";
import { Desktop } from "./desktop.js";
import { ScreenReader } from "./screen-reader.js";

const MOST_PRESSES = 40;
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const BROWSERS = {
  firefox: { browser: "firefox", executablePath: process.env.FIREFOX },
  chromium: {
    executablePath: process.env.CHROMIUM,
    args: ["--force-renderer-accessibility", "--disable-gpu", ...asRoot],
  },
};

/** One browser's tab, used through Orca. */
class Visit {
  constructor(page) {
    this.page = page;
  }

  /** With nothing stored, and Orca at the top of the page. */
  async open(path) {
    await this.page.goto(`${host.origin}/dots/faq/`);
    await this.page.evaluate(() => localStorage.clear());
    await orca.hear(async () => {
      await this.page.goto(`${host.origin}/dots/${path}`);
      await this.page.waitForFunction(() => !document.querySelector("[data-loading]"));
    });
    // The click can leave Orca's caret on a control, in focus mode, where ctrl+Home does nothing.
    if ((await orca.clickMargin()).endsWith("Focus mode")) await orca.press("Insert+a");
    // While Orca is reading a new page aloud, the first press may only stop it.
    await this.pressUntil("ctrl+Home", /Skip to content/);
  }

  position() {
    return this.page.$eval("[data-position]", (root) => root.dataset.position);
  }

  /** Presses `key` until what is said matches, and returns all that was said. */
  async pressUntil(key, pattern) {
    const said = [];
    while (!pattern.test(said.at(-1) ?? "")) {
      assert.ok(said.length < MOST_PRESSES, `${key} never led to ${pattern}: ${said.join("\n")}`);
      said.push(await orca.press(key));
    }
    return said.join(" | ");
  }
}

const count = (text, pattern) => text.match(new RegExp(pattern, "g"))?.length ?? 0;

const CHECKS = {
  async "entering the board names the cursor's cell, and a column keeps its number"(visit) {
    await visit.open("");
    assert.match(await visit.pressUntil("Tab", /Board/), /Cursor on a1 to b1, not drawn/);
    assert.match(await orca.press("Right"), /b1 to c1, not drawn.*column 4/);
    const below = await orca.press("Down");
    assert.match(below, /Box b1, unclaimed/);
    assert.doesNotMatch(below, /column/);
    assert.match(await orca.press("Tab", "shift+Tab"), /Cursor on Box b1/);
  },

  async "a round gives the score once, Undo its lines, and a level its name"(visit) {
    await visit.open("");
    await visit.pressUntil("Tab", /Board/);
    const round = await orca.press("Return");
    assert.match(round, /You drew a1b1\..*Mo drew \w+\. Score: You 0, Mo 0\. Your turn/);
    assert.equal(count(round, "Score"), 1);
    const reply = (await visit.position()).split(" ")[2];
    assert.match(await orca.press("u"), new RegExp(`Undone: a1b1 and ${reply}`));
    await visit.pressUntil("Tab", /Menu/);
    await orca.press("Return");
    await visit.pressUntil("Tab", /Medium/);
    await orca.ensureFocusMode();
    assert.match(await orca.press("Right"), /New game, 4×4, against Hard/);
  },

  async "in browse mode, Enter draws the line that was read"(visit) {
    await visit.open("");
    await orca.press("t", "Down");
    await visit.pressUntil("Right", /^d1 to d2/);
    assert.match(await orca.press("Return"), /You drew d1d2/);
    assert.match(await visit.position(), /^4x4 d1d2/);
  },

  async "a line can be typed as it is spoken, and F keeps the focus"(visit) {
    await visit.open("");
    await visit.pressUntil("Tab", /Moves/);
    await orca.press("Return");
    await visit.pressUntil("Tab", /Type a line/);
    await orca.type("a1 to a2");
    assert.match(await orca.press("Return"), /You drew a1a2/);
    await orca.press("shift+Tab");
    await orca.ensureFocusMode();
    const said = await orca.hear(async () => {
      await orca.press("f");
      await visit.page.waitForSelector(":fullscreen");
    });
    assert.match(said, /Board, 4 by 4/);
    await orca.press("Escape");
  },

  async "a step diagram names its new lines, keeps its labels in, and has one caption"(visit) {
    await visit.open("learn/double-deal/");
    const said = await visit.pressUntil("Down", /You have kept/);
    assert.match(said, /Just drawn: b1b2 and d1d2.*P2 has boxes b1 and c1/);
    assert.doesNotMatch(said, /\| P[12]\.? \|/);
    assert.equal(count(said, "Giving two away wins"), 1);
  },

  async "tabbing into an exercise gives its prompt, and a playout is not the visitor's"(visit) {
    await visit.open("learn/double-deal/");
    const prompt = await visit.page.$eval(".dab-prompt", (text) => text.textContent);
    const onTheWay = await visit.pressUntil("Tab", /Board/);
    assert.ok(onTheWay.includes(prompt), onTheWay);
    // The first undrawn line of the top row, which gives the game away.
    await orca.press("Right");
    const said = await orca.hear(async () => {
      await orca.press("Return");
      await visit.page.waitForSelector(".dab-puzzle.failed:not(.thinking)");
    });
    assert.match(said, /Not that one.*The computer played it out for both sides/);
    assert.doesNotMatch(said, /You drew/);
  },

  async "the trainer gives a hint, and its next puzzle takes the focus"(visit) {
    await visit.open("train/");
    await visit.pressUntil("Tab", /Board/);
    assert.match(await orca.press("h"), /Hint: /);
    await visit.pressUntil("Tab", /Show solution/);
    assert.match(await orca.press("Return"), /The key line is/);
    await visit.pressUntil("shift+Tab", /Next puzzle/);
    assert.match(await orca.press("Return"), /(Aim for|You need) .*Board, \d by \d/);
  },

  async "the analysis board gives each line's value"(visit) {
    await visit.open("analyse/#position=3x3");
    await visit.pressUntil("Tab", /Board/);
    assert.match(await orca.press("Right"), /b1 to c1, not drawn, best: P1 loses 3–6/);
    assert.match(await orca.press("Return"), /P1 drew b1c1/);
  },

  async "a game by link says what to do next"(visit) {
    await visit.open("games/");
    await visit.pressUntil("Tab", /Play a friend/);
    assert.match(await orca.press("Return"), /Take your turn/);
    assert.match(await orca.press("Return"), /You drew a1b1.*Send the link/);
    assert.match(await orca.press("Tab"), /Send link/);
  },

  async "a game's end is said, and Play again is one Tab away"(visit) {
    await visit.open("#position=2x1,a1b1,a1a2,a2b2,b1c1,c1c2,b2c2");
    await visit.pressUntil("Tab", /Board/);
    assert.match(await orca.press("Down", "Right", "Return"), /Score: You 2, Mo 0\. You win/);
    assert.match(await orca.press("Tab"), /Play again/);
  },
};

const [only, words = ""] = process.argv.slice(2);
const checks = Object.entries(CHECKS).filter(([claim]) => claim.includes(words));
buildSites();
const host = await startHost();
const desktop = await Desktop.start();
const orca = await ScreenReader.start(desktop);
let failures = 0;
for (const name of only ? [only] : Object.keys(BROWSERS)) {
  const browser = await puppeteer.launch({
    ...BROWSERS[name],
    headless: false,
    defaultViewport: null,
    env: desktop.env,
  });
  const visit = new Visit((await browser.pages())[0]);
  console.log(await browser.version());
  for (const [claim, check] of checks) {
    const fault = await check(visit).catch((error) => error);
    console.log(fault ? `  FAILED: ${claim}\n${fault.stack}` : `  ${claim}`);
    if (fault) failures++;
  }
  await browser.close();
}
process.exit(failures > 0 ? 1 : 0);
