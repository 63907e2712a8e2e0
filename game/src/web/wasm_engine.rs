use engine::search::Budget;
use engine::{Engine, Request};
use wasm_bindgen::prelude::*;

use super::steady_ms;

/// Without a worker, thinking blocks the page, so it must end well inside a 50 ms task. Skilled
/// and Advanced count nodes instead.
const FALLBACK_MS: u32 = 20;

/// How long a request may have to wait for it.
const PONDER_SLICE_MS: f64 = 100.0;

/// The engine, in a worker or standing in for one.
#[wasm_bindgen]
pub struct WasmEngine {
    engine: Engine,
    is_fallback: bool,
}

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(constructor)]
    pub fn new(is_fallback: bool) -> Self {
        Self {
            engine: if is_fallback {
                Engine::small()
            } else {
                Engine::full()
            },
            is_fallback,
        }
    }

    /// `book` is the book's file, if the request needs it and it could be had.
    pub fn answer(&mut self, request: &str, book: Option<Vec<u8>>) -> Option<String> {
        let request = Request::read(request)?;
        // Reading the book takes longer than a page may be kept waiting.
        if let Some(file) = book.filter(|_| !self.is_fallback) {
            self.engine.offer_book(&file);
        }
        let ms = if self.is_fallback {
            FALLBACK_MS
        } else {
            request.ms
        };
        let budget = Budget::Time {
            ms: ms.into(),
            clock: steady_ms,
        };
        Some(self.engine.answer(&request, budget).write())
    }

    /// Thinks a little on the visitor's time. Returns whether to go on.
    pub fn ponder(&mut self) -> bool {
        self.engine.ponder(Budget::Time {
            ms: PONDER_SLICE_MS,
            clock: steady_ms,
        })
    }
}
