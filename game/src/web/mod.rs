//! The browser's side, on web-sys. Nothing outside it touches the DOM, storage, a clock or entropy.

#[cfg(feature = "web-game")]
mod page;
#[cfg(feature = "web-engine")]
mod wasm_engine;

use wasm_bindgen::prelude::*;

/// A third of the code of the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from a fixed moment. web-sys has this only for a window or only for a worker.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_ms() -> f64;
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
