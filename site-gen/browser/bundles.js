// The wasm files, and how they are fetched.

/** @typedef {{ bindings: string, module: WebAssembly.Module }} Compiled */

/** @param {string} name */
export const address = (name) => new URL(name, import.meta.url).href;

export const BUNDLES = {
  game: { bindings: address("./game.js"), wasm: address("./game.wasm") },
  study: { bindings: address("./study.js"), wasm: address("./study.wasm") },
  desk: { bindings: address("./desk.js"), wasm: address("./desk.wasm") },
  engine: { bindings: address("./engine.js"), wasm: address("./engine.wasm") },
};

/**
 * @param {string | URL} url
 * @param {AbortSignal} [signal]
 */
export async function fetchFile(url, signal) {
  // As a plain preload asks. Safari does not use one that asks in any other way.
  const response = await fetch(url, { signal, mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

/** @param {string} url */
export const fetchText = (url) => fetchFile(url).then((response) => response.text());

/**
 * @param {{ bindings: string, wasm: string }} bundle
 * @param {AbortSignal} [signal]
 * @returns {Promise<Compiled>}
 */
export async function compile({ bindings, wasm }, signal) {
  const response = await fetchFile(wasm, signal);
  // Some hosts send the wrong MIME type, with which it cannot be compiled as it arrives.
  const module =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  return { bindings, module };
}
