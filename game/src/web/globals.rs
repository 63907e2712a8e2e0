//! What a page and a worker both have.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from a fixed moment.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_ms() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn ms_since_1970() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;
}
