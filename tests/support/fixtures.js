// The `test` that specs use. It serves the built sites, controls the clock and the random seed, and
// fails on any console error or request to another host.
import { test as base, expect } from "@playwright/test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { built } from "./build-sites.js";
import { startHost } from "./static-host.js";

export { expect };

/** Such as the files of its PDF viewer. */
const isBrowsersOwn = (url) => ["chrome:", "chrome-extension:"].includes(url.protocol);

export const test = base.extend({
  host: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await startHost();
      await use(host);
      host.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ host }, use) => use(`${host.origin}/dots/`),
  /** Console errors that a test provokes on purpose. Any other fails it. */
  expectedErrors: [null, { option: true }],
  context: async ({ context, expectedErrors, host }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    // Nothing leaves this machine: a test answers another origin itself, or fails.
    await context.route(
      (url) => !isBrowsersOwn(url) && url.hostname !== new URL(host.origin).hostname,
      (route) => {
        errors.push(`request to ${route.request().url()}`);
        return route.abort();
      },
    );
    await context.clock.install();
    // The widget seeds itself from Math.random: seed 0 in the first tab, and another in each later
    // one.
    await context.addInitScript(() => (Math.random = () => Number(window.name) / 1024));
    await use(context);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

/** The real site's pages, as URLs relative to it. */
export function pagePaths() {
  const files = readdirSync(join(built, "dots"), { recursive: true }).filter((file) =>
    file.endsWith(".html"),
  );
  return files.map((file) => `./${file.replace(/index\.html$/, "")}`).sort();
}

export async function openTab(context, seed) {
  const tab = await context.newPage();
  await tab.evaluate((name) => (window.name = name), String(seed));
  return tab;
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
