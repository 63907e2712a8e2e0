//! The browser layer, built on web-sys. No other module touches the DOM, storage, a clock or
//! entropy.
//!
//! `page` runs a page's widgets on the main thread. `wasm_engine` exposes the engine to JavaScript,
//! usually in a worker.

#[cfg(feature = "web-game")]
mod page;
#[cfg(feature = "web-engine")]
mod wasm_engine;

use wasm_bindgen::prelude::*;

/// This allocator has a third of the code size of the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// Returns the milliseconds since a fixed moment. web-sys only has separate versions of this
    /// for windows and for workers.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_ms() -> f64;
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
