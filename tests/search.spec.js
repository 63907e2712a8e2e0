// The search box: what it finds, how it is used by keyboard, and what it fetches.
import { expectAccessibleInBothSchemes } from "./support/axe.js";
import { expect } from "./support/fixtures.js";
import { copied } from "./support/offline-copy.js";
import { test } from "./support/publishing.js";

const results = (page) => page.getByRole("dialog").getByRole("link");
const status = (page) => page.getByRole("dialog").getByRole("status");

async function search(page, query) {
  await page.keyboard.press("/");
  await page.getByRole("searchbox").fill("");
  await expect(status(page)).toBeEmpty();
  await page.getByRole("searchbox").fill(query);
  await expect(status(page)).not.toBeEmpty();
}

async function titlesFor(page, query) {
  await search(page, query);
  return results(page).locator("b").allTextContents();
}

const site = (pages, settings = "") => ({
  "site.toml": `title = "T"\n${settings}`,
  "content/index.md": "# Home",
  ...Object.fromEntries(Object.entries(pages).map(([name, text]) => [`content/${name}.md`, text])),
});

test("nothing is fetched until / opens the box, and the keyboard leads to a heading", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("search") && fetched.push(request.url()));
  await page.goto("faq/");
  expect(fetched).toEqual([]);
  await page.keyboard.type("/icelandic");
  await expect(page.getByRole("searchbox")).toHaveValue("icelandic");
  await expect(results(page).first().locator("mark").first()).toHaveText(/icelandic/i);
  await expectAccessibleInBothSchemes(page, "results");
  await page.keyboard.press("ArrowDown");
  await expect(results(page).first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/dots\/[\w/-]+\/#[\w-]+$/);
  await expect(page.locator(":target")).toBeInViewport();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Escape gives the focus back, and a slash in a text field is only typed", async ({ page }) => {
  await page.goto("faq/");
  await page.getByRole("button", { name: "Search" }).press("Enter");
  await page.keyboard.type("a/b");
  await expect(page.getByRole("searchbox")).toHaveValue("a/b");
  await expect(status(page)).not.toBeEmpty();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Search" })).toBeFocused();
});

test("it finds prefixes, word forms and any accents, in any script", async ({ page, own }) => {
  const pages = {
    chains: "# Chains\nShe played two strategies.",
    cafe: "# Café\nGroße Øresund naïve.",
    chinese: "# 规则\n点格棋是一种纸笔游戏。",
    japanese: "# ルール\nドットアンドボックスは二人で遊ぶゲームです。",
    code: "# Code\n`<img src=x onerror=alert(1)>` dou**ble**",
  };
  await page.goto(own.publish(site(pages)));
  for (const [title, queries] of Object.entries({
    Chains: ["cha", "CHAIN", "chaining", "plays", "strategy", "two chains"],
    Café: ["cafe", "CAFÉ", "cafe\u0301", "grosse", "oresund", "naive"],
    规则: ["游戏", "纸笔游戏", "棋", "规则"],
    ルール: ["ゲーム", "ボックス", "遊ぶ", "ｹﾞｰﾑ"],
    Code: ["onerror", "double"],
  })) {
    for (const query of queries) expect(await titlesFor(page, query), query).toEqual([title]);
  }
  await expect(results(page)).toContainText("<img src=x onerror=alert(1)>");
  for (const query of ["chains cafe", "chair", "游纸", "?!"]) {
    expect(await titlesFor(page, query), query).toEqual([]);
    await expect(status(page)).toHaveText("Nothing was found.");
  }
});

test("a title outranks a heading, which outranks text, and a long page is one result", async ({
  page,
  own,
}) => {
  const filler = "Some other words. ".repeat(900);
  const pages = {
    a: "# Text\nA loop is mentioned.",
    b: "# Heading\nWords.\n## Loops\nWords.",
    c: "# Loops\nWords.",
    notes: `# Notes\n${"## Changes to loops\nLoops and loops.\n".repeat(30)}`,
    long: `# Long\nAardvark. ${filler}\n## End\n${filler} Aardvark zebra.\n## After\nYak.`,
  };
  const root = own.publish(site(pages));
  await page.goto(root);
  expect(await titlesFor(page, "loop")).toEqual([
    "Loops",
    "Notes › Changes to loops",
    "Heading › Loops",
    "Text",
  ]);
  expect(await titlesFor(page, "aardvark")).toHaveLength(1);
  expect(await titlesFor(page, "zebra")).toEqual(["Long › End"]);
  await expect(results(page)).toHaveAttribute("href", `${root}long/#end`);
  await expect(results(page).locator("span")).toHaveText(/^… .{20,60} zebra\.$/);
});

test("more results come on request", async ({ page, own }) => {
  const pages = Object.fromEntries([..."abcdefgh"].map((name) => [name, `# ${name}\nShared.`]));
  await page.goto(own.publish(site(pages)));
  expect(await titlesFor(page, "shared")).toHaveLength(6);
  await expect(status(page)).toHaveText("Pages found: 8");
  await page.getByRole("button", { name: "More results" }).click();
  await expect(results(page).nth(6)).toBeFocused();
  await expect(results(page)).toHaveCount(8);
  await expect(page.getByRole("button", { name: "More results" })).toBeHidden();
});

test("a German page searches only the German pages, in German", async ({ page }) => {
  await page.goto("de/faq/");
  await search(page, "kasekastchen");
  await expect(status(page)).toContainText("Gefundene Seiten");
  const links = await results(page).evaluateAll((all) => all.map((link) => link.pathname));
  expect(links.filter((path) => !path.startsWith("/dots/de/"))).toEqual([]);
});

test.describe(() => {
  test.use({ expectedErrors: /status of 404/ });

  test("a page that was open through a new build searches the new one, or says that it cannot", async ({
    page,
    own,
  }) => {
    const pages = Object.fromEntries(
      [..."abcdefgh"].map((name) => [name, `# ${name}\nword${name}`]),
    );
    await page.goto(own.publish(site(pages)));
    expect(await titlesFor(page, "worda")).toEqual(["a"]);
    own.publish(site({ h: "# Changed\nwordh" }));
    expect(await titlesFor(page, "wordh")).toEqual(["Changed"]);

    await page.reload();
    own.network.obstruct = (path, response) =>
      path.endsWith(".json") && response.writeHead(404).end();
    await page.keyboard.press("/");
    await expect(status(page)).toContainText("could not load");
    own.network.obstruct = () => false;
    await page.keyboard.type("worda");
    await expect(results(page)).toHaveCount(1);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", expectedErrors: /ERR_/ });

  test("it works offline without ever having been opened", async ({ page, own }) => {
    const root = own.publish(site({ a: "# Away\nMoorland." }, "offline = true"));
    await page.goto(root);
    await copied(page, root);
    own.network.obstruct = (path, response) => response.destroy();
    await page.reload();
    expect(await titlesFor(page, "moor")).toEqual(["Away"]);
  });
});
