// Fetches the page's wasm and starts it. game/src/web/page/files.rs has Rust's side of `Files`.

/**
 * @typedef {{ bindings: string, module: WebAssembly.Module }} Compiled
 * @typedef {ReturnType<typeof filesFor>} Files
 */

/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

const BUNDLES = {
  game: { bindings: address("./game.js"), wasm: address("./game.wasm") },
  widgets: { bindings: address("./widgets.js"), wasm: address("./widgets.wasm") },
  live: { bindings: address("./live.js"), wasm: address("./live.wasm") },
  engine: { bindings: address("./engine.js"), wasm: address("./engine.wasm") },
  scalar: { bindings: address("./engine-scalar.js"), wasm: address("./engine-scalar.wasm") },
};

/** @type {(url: string, signal?: AbortSignal) => Promise<Response>} */
async function fetchFile(url, signal) {
  // These options match a plain preload's. Safari does not reuse a preload with any others.
  const response = await fetch(url, { signal, mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

/** @type {(bundle: typeof BUNDLES.game, signal?: AbortSignal) => Promise<Compiled>} */
async function compile({ bindings, wasm }, signal) {
  const response = await fetchFile(wasm, signal);
  // Some hosts send the wrong MIME type, which rules out streaming compilation.
  const module =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  return { bindings, module };
}

/** @type {(signal: AbortSignal) => Promise<Compiled>} */
const compileEngine = (signal) =>
  compile(BUNDLES.engine, signal).catch((error) => {
    // Before version 16.4, Safari has no vector instructions.
    if (error instanceof WebAssembly.CompileError) return compile(BUNDLES.scalar, signal);
    throw error;
  });

/**
 * @param {Compiled} compiled
 * @returns {Promise<typeof import("./widgets.js") & typeof import("./engine.js")>}
 */
async function instantiate({ bindings, module }) {
  const wasm = await import(bindings);
  await wasm.default({ module_or_path: module });
  return wasm;
}

/** @param {(root: Element) => Promise<number[]>} tapsOn */
const filesFor = (tapsOn) => ({
  sitePath: new URL("..", import.meta.url).pathname,
  worker: address("./worker.js"),
  book: address("./book.bin"),
  model: address("./model.bin"),
  fetch: fetchFile,
  compileEngine,
  fallback: async (/** @type {Compiled} */ compiled) =>
    new (await instantiate(compiled)).WasmEngine(true),
  tapsOn,
});

/**
 * @param {"game" | "widgets" | "live"} name The bundle that has all of this page's widgets.
 * @param {string} wordsFile The file with the bundle's messages in the page's language.
 * @param {Promise<unknown>} parsed Resolves when the document has been parsed.
 * @param {(root: Element) => Promise<number[]>} tapsOn The strokes made before a widget starts.
 */
export async function start(name, wordsFile, parsed, tapsOn) {
  const [compiled, words] = await Promise.all([
    compile(BUNDLES[name]),
    fetchFile(address(wordsFile)).then((response) => response.text()),
    import(BUNDLES[name].bindings),
    parsed,
    // The browser loads all of storage on first access, so that is started during the downloads.
    (async () => localStorage.length)().catch(() => {}),
  ]);
  const wasm = await instantiate(compiled);
  await wasm.start(filesFor(tapsOn), words);
}
