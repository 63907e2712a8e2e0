// Expert as a visitor has it: the wasm, in a worker in Chromium. It answers as an `Engine` does.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import buildSites, { built, repo } from "../tests/support/build-sites.js";

/** @typedef {{ script: string, bindings: string, wasm: string, model: string }} Files */

/**
 * Runs in the page, and returns a function that sends the worker a request.
 * @param {Files} files
 */
async function startWorker({ script, bindings, wasm, model }) {
  // These are kept, as the page keeps them, along with the code that the browser has optimised.
  globalThis.compiled ??= await WebAssembly.compileStreaming(fetch(wasm));
  globalThis.weights ??= new Uint8Array(await (await fetch(model)).arrayBuffer());
  const worker = new Worker(script, { type: "module" });
  const reply = () => new Promise((resolve) => (worker.onmessage = resolve));
  await reply();
  worker.postMessage({ bindings: new URL(bindings, location).href, module: globalThis.compiled });
  await reply();
  return {
    /** @param {string} request */
    async ask(request) {
      const started = performance.now();
      // A hidden page does not think in the opponent's time.
      worker.postMessage({ request, model: globalThis.weights, isHidden: true });
      const [move, , value] = (await reply()).data.split(" ");
      return { move, value: value === "-" ? null : Number(value), ms: performance.now() - started };
    },
    stop: () => worker.terminate(),
  };
}

/** Starts Chromium, in which `newEngine` starts a worker with an empty table. */
export async function openBrowser() {
  const { launchOptions } = await import("../tests/support/browser.js");
  const { startHost } = await import("../tests/support/static-host.js");
  buildSites();
  const host = await startHost();
  const playwright = createRequire(join(repo, "tests/"))("@playwright/test");
  const chromium = await playwright.chromium.launch(launchOptions);
  const page = await chromium.newPage();
  await page.goto(`${host.origin}/dots/`);
  const assets = readdirSync(join(built, "dots/assets"));
  const find = (/** @type {RegExp} */ name) => `assets/${assets.find((file) => name.test(file))}`;
  const files = {
    script: find(/^worker\./),
    bindings: find(/^engine\..*js$/),
    wasm: find(/^engine\..*wasm$/),
    model: find(/^model\./),
  };
  return {
    /** @param {{ ms: number, seed: number }} settings */
    newEngine({ ms, seed }) {
      const worker = page.evaluateHandle(startWorker, files);
      return {
        ask: async (/** @type {string} */ position) =>
          (await worker).evaluate((own, text) => own.ask(text), `play ${ms} ${seed} ${position}`),
        stop: async () => (await worker).evaluate((own) => own.stop()),
      };
    },
    async close() {
      await chromium.close();
      host.stop();
    },
  };
}
