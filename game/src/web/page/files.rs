//! The object that `scripts/page.js` hands to the wasm when it starts it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element};

#[wasm_bindgen]
extern "C" {
    /// What `page.js` knows: the published files' names, and what happened before the wasm came.
    #[wasm_bindgen(typescript_type = "import('./page.js').Files")]
    #[derive(Clone)]
    pub type Files;

    #[wasm_bindgen(method, getter, js_name = sitePath)]
    pub fn site_path(this: &Files) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn worker(this: &Files) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn book(this: &Files) -> String;

    #[wasm_bindgen(method)]
    pub fn fetch(this: &Files, url: &str, signal: Option<&AbortSignal>) -> Promise;

    #[wasm_bindgen(method, js_name = compileEngine)]
    pub fn compile_engine(this: &Files, signal: &AbortSignal) -> Promise;

    /// Gives a `WasmEngine` on the main thread.
    #[wasm_bindgen(method, js_name = fallback)]
    pub fn fallback(this: &Files, compiled: &JsValue) -> Promise;

    /// Gives four numbers for each stroke on a painted board: where it began and where it ended.
    #[wasm_bindgen(method, js_name = tapsOn)]
    pub fn taps_on(this: &Files, root: &Element) -> Promise;
}
