// _headers, redirects and frames, as Netlify's and Cloudflare's own code serves them. Run it with
// scripts/audit hosts.
import { chromium, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../../support/browser.js";
import { siteGen } from "../../support/build-sites.js";
import { Game } from "../../support/game.js";
import { startBlog } from "../../support/listening.js";
import { copied } from "../../support/offline-copy.js";
import { block } from "../../support/publishing.js";
import { cloudflare, netlify } from "./emulators.js";

/** The starter, with an embedded page, a page that has moved, and headers of the owner's. */
function buildSite(root) {
  execFileSync(siteGen, ["init", root]);
  appendFileSync(join(root, "site.toml"), `[embed]\nallow = ["${blog.origin}"]\n`);
  const files = {
    "board.md": `+++\ntitle = "Board"\nembed = true\n+++\n${block("game")}`,
    "play.md": `+++\ntitle = "Play"\naliases = ["/old/", "/older.html"]\n+++\n${block("game")}`,
    _headers: "/*\n  X-Club: yes\n",
  };
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(root, "content", name), text);
  execFileSync(siteGen, ["build", "--root", root, "--base-url", "https://example.org/"]);
  return join(root, "public");
}

async function checkHeaders(origin) {
  const headersOf = async (path) => Object.fromEntries((await fetch(origin + path)).headers);
  for (const path of ["/", "/de/faq/", "/board/"]) {
    const headers = await headersOf(path);
    expect(headers, path).toMatchObject({ "x-club": "yes", "x-content-type-options": "nosniff" });
    expect(headers["cache-control"], path).toContain("max-age=0");
  }
  expect((await headersOf("/"))["content-security-policy"]).toContain("default-src");
  const wasm = readdirSync(join(site, "assets")).find((name) => name.endsWith(".wasm"));
  const headers = await headersOf(`/assets/${wasm}`);
  expect(headers["content-type"]).toBe("application/wasm");
  expect(headers["cache-control"]).toContain("immutable");
}

async function checkRedirects(origin, page) {
  const rest = "?from=mail#position=3x3,a1b1&mode=friend";
  for (const path of ["/old/", "/older.html"]) {
    await page.goto("about:blank");
    await page.goto(origin + path + rest);
    await expect(page.locator(".dab-game")).toHaveAttribute("data-position", "3x3 a1b1");
    expect(page.url()).toContain(`${origin}/play/?from=mail`);
  }
}

/** The worker, the engine and the offline copy all come under the header's policy. */
async function checkPlayOffline(origin, page) {
  await Game.open(page, `${origin}/`);
  await copied(page, `${origin}/`);
  await page.context().setOffline(true);
  const game = await Game.open(page, `${origin}/how-to-play/`);
  await game.button("Hint").click();
  await expect(game.root.locator(".dab-notice")).toContainText("Hint:", { timeout: 20_000 });
  await page.context().setOffline(false);
}

async function checkFrames(origin) {
  const page = await browser.newPage();
  const framed = async (parent, path) => {
    await page.goto(`${parent.origin}/?src=${origin}${path}`);
    return page.frames()[1].locator(".dab-game").count();
  };
  expect(await framed(blog, "/board/"), "the embedded page, in the blog").toBe(1);
  await new Game(page.frames()[1]).ready();
  expect(await framed(blog, "/"), "the home page, in the blog").toBe(0);
  expect(await framed(stranger, "/board/"), "the embedded page, elsewhere").toBe(0);
}

async function checkMissingPage(origin) {
  const response = await fetch(`${origin}/no/such/page/`);
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining("<h1")]);
}

const work = mkdtempSync(join(tmpdir(), "dots-and-boxes-hosts-"));
const [blog, stranger] = [await startBlog(), await startBlog()];
const site = buildSite(join(work, "site"));
const browser = await chromium.launch(launchOptions);
for (const host of [netlify, cloudflare]) {
  const origin = await host(site);
  const page = await browser.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await checkHeaders(origin);
  await checkRedirects(origin, page);
  await checkPlayOffline(origin, page);
  await checkFrames(origin);
  if (host === cloudflare) await checkMissingPage(origin);
  expect(errors).toEqual([]);
  console.log(`${host.name}: headers, redirects, offline play and frames work`);
}
await browser.close();
rmSync(work, { recursive: true, force: true, maxRetries: 5 });
process.exit(0);
