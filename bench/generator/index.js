// Times site-gen beside Hugo, Pagefind and mdBook, which must be on the PATH with GNU time. Run it with
// scripts/bench generator, and name any of the parts below to run only those.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../../tests/support/browser.js";
import { timeSaves } from "./preview.js";
import { writeMinimalSite, writePhotoSite, writeThemedSite } from "./sites.js";
import { compare } from "./timing.js";

const { chromium } = createRequire(new URL("../../tests/", import.meta.url))("@playwright/test");

const SIZES = [100, 1000, 10000];
const [siteGen, ...chosen] = process.argv.slice(2);
const work = mkdtempSync(join(tmpdir(), "site-gen-bench-"));

/** @type {(root: string, out: string) => string[]} */
const ours = (root, out) => [siteGen, "build", "--root", root, "--out", out];
/** @type {(root: string, out: string) => string[]} */
const hugo = (root, out) => ["hugo", "--quiet", "--source", root, "--destination", out];

function minimal() {
  for (const pages of SIZES) {
    const root = join(work, `minimal-${pages}`);
    writeMinimalSite(root, pages);
    compare(
      `${pages} pages, minimal`,
      { "site-gen": (out) => [ours(root, out)], Hugo: (out) => [hugo(root, out)] },
      { work, pages, runs: 5 },
    );
  }
}

function themed() {
  for (const pages of SIZES) {
    const root = join(work, `themed-${pages}`);
    writeThemedSite(root, pages);
    compare(
      `${pages} pages, with search and code`,
      {
        "site-gen": (out) => [ours(root, out)],
        "Hugo and Pagefind": (out) => [hugo(root, out), ["pagefind", "--silent", "--site", out]],
        mdBook: (out) => [["mdbook", "build", root, "--dest-dir", out]],
      },
      { work, pages, runs: 3 },
    );
  }
}

/** Returns a JPEG of 12 megapixels: a gradient with grain. */
async function makePhoto() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pixels = new ImageData(canvas.width, canvas.height);
    let seed = 1;
    for (let at = 0; at < pixels.data.length; at++) {
      const grain = (seed = (seed * 48271) % 2147483647) % 40;
      pixels.data[at] = at % 4 === 3 ? 255 : (at % 16000) / 100 + (at % 4) * 20 + grain;
    }
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.92);
  });
  await browser.close();
  return Buffer.from(url.split(",")[1], "base64");
}

async function photos() {
  const root = join(work, "photos");
  writePhotoSite(root, await makePhoto(), 50);
  /** @type {(label: string, cacheFor: (out: string) => string) => void} */
  const withCaches = (label, cacheFor) =>
    compare(
      `50 photos, ${label}`,
      {
        "site-gen": (out) => [["env", `XDG_CACHE_HOME=${cacheFor(out)}`, ...ours(root, out)]],
        Hugo: (out) => [["env", `HUGO_RESOURCEDIR=${cacheFor(out)}`, ...hugo(root, out)]],
      },
      { work, pages: 1, runs: 3 },
    );
  withCaches("cold", (out) => `${out}-cache`);
  // The first run fills the cache, and the median passes over it.
  withCaches("cached", () => join(work, "cache"));
}

async function serve() {
  const root = join(work, "served");
  writeThemedSite(root, 5000);
  const { page, template } = await timeSaves(siteGen, root);
  const share = `${Math.round((100 * page) / template)}%`;
  console.log(
    `5000 pages, served: a page's save ${page.toFixed(0)} ms, ${share} of a template's ${template.toFixed(0)} ms`,
  );
}

for (const [name, part] of Object.entries({ minimal, themed, photos, serve }))
  if (chosen.length === 0 || chosen.includes(name)) await part();
rmSync(work, { recursive: true });
