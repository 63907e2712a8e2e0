// For tests that write a site of their own, and publish it to a host of their own.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { siteGen } from "./build-sites.js";
import { test as base } from "./fixtures.js";
import { startHost } from "./static-host.js";

export const block = (name, body = "") => `\`\`\`${name}\n${body}\n\`\`\`\n`;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "dots-"));
    const host = await startHost(join(folder, "public"));
    /** Adds `files` to the site of that name, builds it, and returns its address. */
    const publish = (files, name = "site") => {
      const root = join(folder, name);
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
      const out = join(folder, "public", name);
      execFileSync(siteGen, ["build", "--root", root, "--out", out], { stdio: "pipe" });
      return `${host.origin}/${name}/`;
    };
    await use({ ...host, publish });
    host.stop();
    rmSync(folder, { recursive: true });
  },
});
