import { spawn } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { siteGen } from "./support/build-sites.js";
import { test as base, expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, info) => {
    const path = (name) => info.outputPath("site", name);
    // As many editors do: a new file, moved over the old.
    const save = (name, text) => {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(`${name}.tmp`), text);
      renameSync(path(`${name}.tmp`), path(name));
    };
    save("site.toml", 'title = "One"\nbase_url = "https://example.org/sub/path/"');
    save("content/index.md", "```game\n```");
    save("content/note.md", "# First");
    const server = spawn(siteGen, ["serve", "--port", "0", "--root", path("")]);
    for await (const line of createInterface(server.stdout)) {
      const [url] = line.match(/http:\S+/) ?? [];
      if (url) {
        await use({ url, path, save });
        break;
      }
    }
    server.kill();
  },
});

test.use({ expectedErrors: /status of (404|500)/ });

test("edits, errors and deletions show in the open page", async ({ page, site }) => {
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto(`${site.url}note/`);
  site.save("content/note.md", "# Second");
  await expect(heading).toHaveText("Second");
  site.save("content/note.md", "# Third\n[<b>](gone.md)");
  await expect(page.locator("pre")).toContainText("content/note.md:2:1");
  await expect(page.locator("pre")).toContainText("[<b>](gone.md)");
  site.save("content/note.md", "# Fixed");
  await expect(heading).toHaveText("Fixed");
  for (const title of ["Two", "Three"]) {
    site.save("site.toml", `title = "${title}"\nbase_url = "https://example.org/sub/path/"`);
    await expect(page).toHaveTitle(`Fixed · ${title}`);
    site.save("templates/footer.html", `<footer>${title}</footer>`);
    await expect(page.locator("footer")).toHaveText(title);
  }
  rmSync(site.path("content/note.md"));
  await expect(heading).toHaveText("Page not found");
  expect(existsSync(site.path("public"))).toBe(false);
});

test("the game plays under the real sub-path, with the right types", async ({ page, site }) => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/sub\/path\/$/);
  const wasm = page.waitForResponse(/\.wasm$/);
  await (await Game.open(page, new URL(site.url).origin)).draw("a1b1");
  expect([page.url(), (await wasm).headers()["content-type"]]).toEqual([site.url, "application/wasm"]);
  await page.goto(`${site.url}note`);
  expect(page.url()).toBe(`${site.url}note/`);
});

test("only files that are named by their content are cached", async ({ page, request, site }) => {
  const caching = async (path) => (await request.get(new URL(path, site.url).href)).headers()["cache-control"];
  await page.goto(`${site.url}note/`);
  expect(await caching(await page.locator("link[rel=icon]").evaluate((link) => link.href))).toContain("immutable");
  expect([await caching("note/"), await caching("assets/own.css")]).toEqual(["no-store", "no-store"]);
  site.save("content/assets/own.css", "p {}");
  site.save("content/note.md", "# Second");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Second");
  expect(await caching("assets/own.css")).toBe("no-store");
});

test("no path reaches outside the site", async ({ site }) => {
  const { hostname, port, pathname } = new URL(site.url);
  for (const path of ["../site.toml", "%2e%2e/site.toml", "..%2fsite.toml", site.path("site.toml"), "note.md", "%00"]) {
    const response = await new Promise((resolve) => get({ hostname, port, path: pathname + encodeURI(path).replaceAll("%25", "%") }, resolve));
    expect(response.resume().statusCode, path).toBe(404);
  }
});
