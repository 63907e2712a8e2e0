// The preview server: reloading on a save, and showing errors in the browser.
import { spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { repo, siteGen } from "./support/build-sites.js";
import { test as base, expect } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const test = base.extend({
  options: [{ flags: [] }, { option: true }],
  site: async ({ options }, use, info) => {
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
    const server = spawn(siteGen, ["serve", "--port", "0", "--root", path(""), ...options.flags], {
      env: { ...process.env, XDG_CACHE_HOME: info.outputPath("cache") },
    });
    for await (const line of createInterface(server.stdout)) {
      const [url] = line.match(/http:\S+/) ?? [];
      if (url) {
        await use({ url: url.replace("0.0.0.0", "127.0.0.1"), path, save });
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

test("a save reaches the other pages that show it, and the search", async ({ page, site }) => {
  site.save("content/list.md", "```pages\n```");
  site.save("content/link.md", "[To](note.md#part)");
  site.save("data/scores.csv", "Name\nAda");
  site.save("content/table.md", '```table\nfile = "scores.csv"\n```');
  site.save("content/note.md", "# First\nApples\n## Part");
  await page.goto(`${site.url}list/`);
  await expect(page.locator("main")).toContainText("Apples");
  site.save("content/note.md", "# First\nPears\n## Part");
  await expect(page.locator("main")).toContainText("Pears");

  await page.goto(`${site.url}table/`);
  site.save("data/scores.csv", "Name\nGrace");
  await expect(page.locator("td")).toHaveText("Grace");
  site.save("content/note.md", "# Second\nPears\n## Part");
  await expect(page.locator("header nav")).toContainText("Second");
  site.save("content/note.md", "# Second\nPlums");
  await expect(page.locator("pre")).toContainText("/note/ has no #part");
  site.save("content/note.md", "# Second\nPlums\n## Part");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("plums");
  await expect(page.getByRole("dialog").getByRole("link")).toContainText("Second");
});

test.describe("a template that takes all memory", () => {
  test.use({ expectedErrors: /status of 500|net::ERR_/ });

  test("is an error, and the preview stays up", async ({ page, site }) => {
    await page.goto(`${site.url}note/`);
    site.save("templates/footer.html", `{% set s = "x" %}${"{% set s = s ~ s %}".repeat(40)}`);
    await expect(page.locator("pre")).toContainText("templates/footer.html");
    site.save("templates/footer.html", "<footer>Mended</footer>");
    await expect(page.locator("footer")).toHaveText("Mended");
  });
});

test("the game plays under the real sub-path, with the right types", async ({ page, site }) => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/sub\/path\/$/);
  const wasm = page.waitForResponse(/\.wasm$/);
  await (await Game.open(page, new URL(site.url).origin)).draw("a1b1");
  expect([page.url(), (await wasm).headers()["content-type"]]).toEqual([
    site.url,
    "application/wasm",
  ]);
  await page.goto(`${site.url}note`);
  expect(page.url()).toBe(`${site.url}note/`);
});

test("only files that are named by their content are cached", async ({ page, request, site }) => {
  const caching = async (path) =>
    (await request.get(new URL(path, site.url).href)).headers()["cache-control"];
  await page.goto(`${site.url}note/`);
  expect(
    await caching(await page.locator("link[rel=icon]").evaluate((link) => link.href)),
  ).toContain("immutable");
  expect([await caching("note/"), await caching("assets/own.css")]).toEqual([
    "no-store",
    "no-store",
  ]);
  site.save("content/assets/own.css", "p {}");
  site.save("content/note.md", "# Second");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Second");
  expect(await caching("assets/own.css")).toBe("no-store");
});

test("no path reaches outside the site", async ({ site }) => {
  const { hostname, port, pathname } = new URL(site.url);
  for (const path of [
    "../site.toml",
    "%2e%2e/site.toml",
    "..%2fsite.toml",
    site.path("site.toml"),
    "note.md",
    "%00",
  ]) {
    const response = await new Promise((resolve) =>
      get({ hostname, port, path: pathname + encodeURI(path).replaceAll("%25", "%") }, resolve),
    );
    expect(response.resume().statusCode, path).toBe(404);
  }
});

for (const [flags, heading] of [
  [["--host", "0.0.0.0"], "Page not found"],
  [["--host", "0.0.0.0", "--drafts"], "Answers"],
]) {
  test.describe(flags.join(" "), () => {
    test.use({ options: { flags } });
    test("other devices see a draft only if the owner asks", async ({ page, site }) => {
      await page.goto(`${site.url}note/`);
      site.save("content/note.md", "+++\ndraft = true\n+++\n# Answers");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    });
  });
}

test("a draft shows, labelled, and in its folder's list", async ({ page, site }) => {
  await page.goto(`${site.url}note/`);
  site.save("content/_drafts/later.md", "# Later");
  site.save("content/note.md", "+++\ndraft = true\n+++\n```pages\n```");
  await expect(page.getByRole("note")).toContainText("Draft.");
  await page.getByRole("link", { name: "Later (draft)" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Later");
  await expect(page.getByRole("note")).toContainText("Draft.");
});

test("a fix in a linked file clears the error page, even if the file was missing", async ({
  page,
  site,
}) => {
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto(`${site.url}linked/`);
  symlinkSync("../../elsewhere/linked.md", site.path("content/linked.md"));
  await expect(page.locator("pre")).toContainText("missing target");
  site.save("../elsewhere/linked.md", "[x](gone.md)");
  await expect(page.locator("pre")).toContainText("gone.md");
  for (const title of ["Fixed", "Again"]) {
    site.save("../elsewhere/linked.md", `# ${title}`);
    await expect(heading).toHaveText(title);
  }
});

for (const folder of ["content", ""]) {
  test(`the preview follows ${folder || "the site's folder"} when it is made again`, async ({
    page,
    site,
  }) => {
    const heading = page.getByRole("heading", { level: 1 });
    await page.goto(`${site.url}note/`);
    rmSync(site.path(folder), { recursive: true });
    await expect(heading).toHaveText("The site has 1 error");
    site.save("site.toml", 'title = "Two"\nbase_url = "https://example.org/sub/path/"');
    for (const title of ["Back", "Again"]) {
      site.save("content/note.md", `# ${title}`);
      await expect(heading).toHaveText(title);
    }
  });
}

test("a save does not wait for proofs that it has removed", async ({ page, site }) => {
  await page.goto(`${site.url}note/`);
  // Each fails only after millions of nodes: together, for far longer than this test may run.
  const lines = [..."abcdefg"].flatMap((column) =>
    [1, 2, 3, 4, 5, 6, 7].map((row) => `${column}${row}${column}${row + 1}`),
  );
  const positions = ["7x7", "6x7"].flatMap((size) => lines.map((line) => `${size} ${line}`));
  site.save(
    "content/slow.md",
    positions.map((position) => `~~~board\nposition = "${position}"\nvalue = 1\n~~~\n`).join(""),
  );
  // The first verdict in the cache shows that the build is under way.
  await expect
    .poll(() => existsSync(site.path("../cache/dots-and-boxes/proofs")), { timeout: 120_000 })
    .toBe(true);
  site.save("content/slow.md", "");
  site.save("content/note.md", "# Second");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Second");
});

test("a range of a file is answered with just that", async ({ page, request, site }) => {
  await page.goto(`${site.url}note/`);
  site.save("content/film.mp4", "0123456789");
  site.save("content/note.md", "# Second");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Second");
  const range = (bytes) =>
    request.get(`${site.url}film.mp4`, { headers: { Range: `bytes=${bytes}` } });
  const part = await range("2-4");
  expect([part.status(), part.headers()["content-range"], await part.text()]).toEqual([
    206,
    "bytes 2-4/10",
    "234",
  ]);
  expect([await (await range("-2")).text(), (await range("20-")).status()]).toEqual(["89", 416]);
});

test("a video has its location removed, in every range of it too", async ({
  page,
  request,
  site,
}) => {
  const film = readFileSync(join(repo, "site-gen/tests/fixtures/pictures/photo.mp4"));
  const secretAt = film.indexOf("PRIVATE");
  expect(secretAt).toBeGreaterThan(0);
  await page.goto(`${site.url}note/`);
  site.save("content/film.mp4", film);
  site.save("content/note.md", "# Second");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Second");
  const fetchFilm = async (headers) =>
    (await request.get(`${site.url}film.mp4`, { headers })).body();
  const whole = await fetchFilm();
  expect([whole.length, whole.includes("PRIVATE")]).toEqual([film.length, false]);
  expect(await fetchFilm({ Range: `bytes=${secretAt}-` })).toEqual(whole.subarray(secretAt));
});
