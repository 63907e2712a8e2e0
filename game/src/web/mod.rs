//! The only code that touches the browser: it turns events into input, and commands into calls.

mod commands;
mod engine;
mod events;
mod page;
mod patch;
mod storage;
mod worker;

use wasm_bindgen::prelude::*;

/// Brings every widget on the page to life. `site_path` is where the site lives on its origin.
/// `soon` has [`stored`] called once the browser has had a turn.
#[wasm_bindgen]
pub fn start(site_path: &str, spawn_worker: js_sys::Function, soon: js_sys::Function) -> Result<(), JsValue> {
    engine::set_spawn(spawn_worker);
    page::mount(site_path, soon)?;
    events::listen_to_page();
    Ok(())
}

#[wasm_bindgen]
pub fn stored() {
    page::broadcast(&crate::widget::Input::Stored);
}

fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}
