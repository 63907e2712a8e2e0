//! The worker's side: what `worker.js` calls.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::engine::{Engine, Request};
use crate::search::Budget;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::full());
}

fn parse(request: &str) -> Result<Request, JsValue> {
    Request::read(request).ok_or_else(|| "not a request".into())
}

#[wasm_bindgen]
pub fn needs_book(request: &str) -> Result<bool, JsValue> {
    let request = parse(request)?;
    Ok(ENGINE.with_borrow(|engine| engine.lacks_book_for(&request)))
}

#[wasm_bindgen]
pub fn load_book(file: &[u8]) {
    ENGINE.with_borrow_mut(|engine| engine.load_book(file));
}

#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsValue> {
    let request = parse(request)?;
    let reply = ENGINE.with_borrow_mut(|engine| engine.answer(&request, time_budget(request.ms)));
    Ok(reply.write())
}

pub fn time_budget(ms: u32) -> Budget {
    Budget::Time { ms: ms.into(), clock: now }
}

fn now() -> f64 {
    performance_now()
}

#[wasm_bindgen]
extern "C" {
    /// A worker has no `window` to ask.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}
