// Runs the engine off the main thread. The first message is the compiled wasm; the rest are requests.

import init, { answer, load_book, needs_book } from "./game.js";

/** @type {Promise<unknown> | undefined} */
let ready;

async function fetchBook() {
  try {
    const response = await fetch(new URL("./book.bin", import.meta.url), { signal: AbortSignal.timeout(15_000) });
    load_book(new Uint8Array(await response.arrayBuffer()));
  } catch {
    // The reply says that the book is missing.
  }
}

/** @param {MessageEvent<WebAssembly.Module | string>} message */
async function handle({ data }) {
  if (typeof data !== "string") {
    await (ready = init({ module_or_path: data }));
    return;
  }
  await ready;
  if (needs_book(data)) await fetchBook();
  postMessage(answer(data));
}

addEventListener("message", (message) => handle(message).catch(() => postMessage(null)));
addEventListener("messageerror", () => postMessage(null));
