// Runs every *.spec.js against the sites that support/build-sites.js builds.
import { defineConfig } from "@playwright/test";
import { launchOptions, WHOLE_BROWSER } from "./support/browser.js";

// The headless shell is the same engine with no windows, and runs the tests in a third of the time.
const executablePath = process.env.CHROMIUM_SHELL || launchOptions.executablePath;
const needsWholeBrowser = new RegExp(WHOLE_BROWSER.tag);

export default defineConfig({
  testMatch: "*.spec.js",
  globalSetup: "./support/build-sites.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "browser", grep: needsWholeBrowser, use: { launchOptions } },
    {
      name: "shell",
      grepInvert: needsWholeBrowser,
      use: { launchOptions: { ...launchOptions, executablePath } },
    },
  ],
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    serviceWorkers: "block",
  },
});
