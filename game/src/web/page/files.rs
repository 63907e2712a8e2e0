//! Bindings for the object that `scripts/page.js` passes to the wasm's `start`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element};

#[wasm_bindgen]
extern "C" {
    /// What `page.js` provides: the published files' URLs, ways to load them, and the taps that
    /// were made before the wasm arrived.
    #[wasm_bindgen(typescript_type = "import('./page.js').Files")]
    #[derive(Clone)]
    pub type Files;

    #[wasm_bindgen(method, getter, js_name = sitePath)]
    pub fn site_path(this: &Files) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn worker(this: &Files) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn book(this: &Files) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn model(this: &Files) -> String;

    #[wasm_bindgen(method)]
    pub fn fetch(this: &Files, url: &str, signal: Option<&AbortSignal>) -> Promise;

    #[wasm_bindgen(method, js_name = compileEngine)]
    pub fn compile_engine(this: &Files, signal: &AbortSignal) -> Promise;

    /// Resolves to a `WasmEngine` that runs on the main thread.
    #[wasm_bindgen(method, js_name = fallback)]
    pub fn fallback(this: &Files, compiled: &JsValue) -> Promise;

    /// Resolves to four numbers for each stroke on a static board: the x and y of its start and of
    /// its end.
    #[wasm_bindgen(method, js_name = tapsOn)]
    pub fn taps_on(this: &Files, root: &Element) -> Promise;
}
