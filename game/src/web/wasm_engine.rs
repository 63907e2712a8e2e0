//! Exposes the engine to JavaScript, for `worker.js` and for the fallback on the main thread.

use engine::search::Budget;
use engine::{Engine, Request};
use wasm_bindgen::prelude::*;

use super::steady_ms;

/// The fallback engine's time limit. It blocks the page, so it must end well inside a 50 ms task.
/// The Skilled and Advanced levels count nodes instead.
const FALLBACK_MS: u32 = 20;

/// The length of one slice of pondering, which is the longest that it can delay a request.
const PONDER_SLICE_MS: f64 = 100.0;

/// The engine, either in a worker or as the fallback on the main thread.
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

    /// Answers a serialised request. `book` and `model` are the files of the opening book and of the
    /// model's weights, where the request needs them and they could be fetched.
    pub fn answer(
        &mut self,
        request: &str,
        book: Option<Vec<u8>>,
        model: Option<Vec<u8>>,
    ) -> Option<String> {
        let request = Request::read(request)?;
        // The fallback engine skips the book, because reading it would block the page for too long.
        if let Some(file) = book.filter(|_| !self.is_fallback) {
            self.engine.load_book(&file);
        }
        if let Some(file) = model {
            self.engine.load_model(&file);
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

    /// Searches ahead for one slice during the visitor's turn, and returns whether there is more to
    /// do.
    pub fn ponder(&mut self) -> bool {
        self.engine.ponder(Budget::Time {
            ms: PONDER_SLICE_MS,
            clock: steady_ms,
        })
    }
}
