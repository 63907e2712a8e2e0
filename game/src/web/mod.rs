//! What the wasm exports. The scripts in `site-gen/browser` call it, and do all that touches the
//! DOM.

#[cfg(feature = "web-game")]
mod commands;
#[cfg(feature = "web-engine")]
mod engine;
#[cfg(feature = "web-game")]
mod gestures;
mod globals;
#[cfg(feature = "web-game")]
mod language;
#[cfg(feature = "web-game")]
mod mounted;
#[cfg(feature = "web-game")]
mod page;
#[cfg(feature = "web-game")]
mod shell;
#[cfg(feature = "web-game")]
mod storage;

/// A third of the code of the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
