// Runs the engine off the main thread. It says when it has started, is sent the compiled wasm, and
// then requests. Each message gets one answer, which is null if it failed.

/** @typedef {import("./bundles.js").Compiled | { request: string, book?: Uint8Array }} Message */

/** @type {import("./engine.js").Thinker | undefined} */
let thinker;

/** @param {Message} message */
async function answer(message) {
  if ("request" in message) return thinker?.answer(message.request, message.book) ?? null;
  /** @type {typeof import("./engine.js")} */
  const wasm = await import(message.bindings);
  await wasm.default({ module_or_path: message.module });
  thinker = new wasm.Thinker(false);
  return "ready";
}

addEventListener("message", async ({ data }) => postMessage(await answer(data).catch(() => null)));
addEventListener("messageerror", () => postMessage(null));
postMessage("started");

export {};
