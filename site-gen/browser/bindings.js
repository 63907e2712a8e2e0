// Joins a compiled wasm to its bindings, as a bundler would. wasm-bindgen's own loader is larger.

/** @type {Set<string>} */
const joined = new Set();

/**
 * A wasm that is running already is left as it is.
 * @param {import("./bundles.js").Compiled} compiled
 * @returns {Promise<typeof import("./game.js") & typeof import("./engine.js")>}
 */
export async function instantiate({ bindings, module }) {
  const glue = await import(bindings);
  const [{ module: glueName }] = WebAssembly.Module.imports(module);
  const { exports } = await WebAssembly.instantiate(module, { [glueName]: glue });
  if (!joined.has(bindings)) {
    joined.add(bindings);
    glue.__wbg_set_wasm(exports);
    /** @type {() => void} */ (exports.__wbindgen_start)();
  }
  return glue;
}
