// The wasm files, and how they are fetched.

/** @typedef {{ bindings: string, module: WebAssembly.Module }} Compiled */

/** @param {string} name */
const address = (name) => new URL(name, import.meta.url).href;

export const BUNDLES = {
  game: {
    bindings: address("./game.js"),
    wasm: address("./game.wasm"),
    words: address("./game.txt"),
  },
  study: {
    bindings: address("./study.js"),
    wasm: address("./study.wasm"),
    words: address("./study.txt"),
  },
  engine: { bindings: address("./engine.js"), wasm: address("./engine.wasm") },
};

/**
 * @param {string | URL} url
 * @param {AbortSignal} [signal]
 */
export async function fetchFile(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

/**
 * @param {{ bindings: string, wasm: string }} bundle
 * @param {AbortSignal} [signal]
 * @returns {Promise<Compiled>}
 */
export async function compile({ bindings, wasm }, signal) {
  const response = await fetchFile(wasm, signal);
  // From bytes, so that it works on hosts that send the wrong MIME type.
  return { bindings, module: await WebAssembly.compile(await response.arrayBuffer()) };
}
