// Runs the engine off the main thread. The worker posts "started", and then receives the compiled
// wasm, followed by requests. Each of these gets one reply, which is null on failure. Between
// requests the engine searches ahead ("ponders"), until the page sends "rest".

/** @typedef {{ request: string, book?: Uint8Array, model?: Uint8Array, isHidden?: boolean }} Question */
/** @typedef {import("./page.js").Compiled | Question} Message */

/** @type {import("./engine.js").WasmEngine | undefined} */
let engine;
/** @type {number | undefined} */
let nextSlice;

/** Ponders one slice per task, so that a message can arrive between slices. */
function ponder() {
  nextSlice = setTimeout(() => engine?.ponder() && ponder());
}

/** @param {Message} message */
async function answer(message) {
  if ("request" in message) {
    if (!message.isHidden) ponder();
    return engine?.answer(message.request, message.book, message.model) ?? null;
  }
  /** @type {typeof import("./engine.js")} */
  const wasm = await import(message.bindings);
  await wasm.default({ module_or_path: message.module });
  engine = new wasm.WasmEngine(false);
  return "ready";
}

addEventListener("message", async ({ data }) => {
  clearTimeout(nextSlice);
  if (data !== "rest") postMessage(await answer(data).catch(() => null));
});
addEventListener("messageerror", () => postMessage(null));
postMessage("started");

export {};
