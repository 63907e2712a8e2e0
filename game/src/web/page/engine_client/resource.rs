//! Something that is fetched when first needed, and that may be slow, or never come.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{AbortController, AbortSignal};

use super::super::js;
use crate::web::steady_ms;

/// How long it is waited for, until it has once been late.
const PATIENCE_MS: u32 = 5000;
/// After that: no longer than the computer pauses anyway.
const SHORT_PATIENCE_MS: u32 = 300;

/// Empty until the loading has ended.
type Outcome = Rc<RefCell<Option<Result<JsValue, JsValue>>>>;

pub struct Resource {
    attempt: RefCell<Option<Rc<Attempt>>>,
    was_late: Cell<bool>,
    /// Until it is tried afresh. This doubles, so that even a very slow connection gets to the end of
    /// a file.
    allowed_ms: Cell<f64>,
}

struct Attempt {
    control: AbortController,
    /// When another may take its place.
    ends_at: f64,
    outcome: Outcome,
    /// Settles when it ends, or has been waited for long enough.
    waited: Promise,
}

impl Attempt {
    fn value(&self) -> Option<JsValue> {
        self.outcome.borrow().clone()?.ok()
    }
}

impl Resource {
    pub fn new() -> Self {
        Self {
            attempt: RefCell::new(None),
            was_late: Cell::new(false),
            allowed_ms: Cell::new(1.5 * f64::from(PATIENCE_MS)),
        }
    }

    /// Calls `load` at once, unless it is here or on its way. The future gives `None` if it is not here
    /// in time, though it may still come later. Once the signal aborts, the value is not wanted.
    pub fn get(
        &self,
        load: impl FnOnce(AbortSignal) -> Promise,
    ) -> impl Future<Output = Option<JsValue>> {
        let attempt = self.current().unwrap_or_else(|| self.begin(load));
        async move {
            let _ = JsFuture::from(attempt.waited.clone()).await;
            let value = attempt.value();
            let is_wanted = !attempt.control.signal().aborted();
            if is_wanted {
                self.was_late.set(value.is_none());
            }
            value.filter(|_| is_wanted)
        }
    }

    /// Gives up what it has, or is waiting for.
    pub fn discard(&self) {
        if let Some(attempt) = self.attempt.take() {
            attempt.control.abort();
        }
    }

    /// `None` if it has failed, or has run out of time.
    fn current(&self) -> Option<Rc<Attempt>> {
        let attempt = self.attempt.borrow().clone()?;
        let has_worked = attempt.outcome.borrow().as_ref().map(Result::is_ok);
        let has_run_out = has_worked.is_none() && steady_ms() >= attempt.ends_at;
        if has_run_out {
            self.allowed_ms.set(2.0 * self.allowed_ms.get());
        }
        has_worked.unwrap_or(!has_run_out).then_some(attempt)
    }

    fn begin(&self, load: impl FnOnce(AbortSignal) -> Promise) -> Rc<Attempt> {
        self.discard();
        let (control, outcome) = (AbortController::new().unwrap_throw(), Rc::default());
        let arrival = note_outcome(load(control.signal()), Rc::clone(&outcome));
        let patience = if self.was_late.get() {
            SHORT_PATIENCE_MS
        } else {
            PATIENCE_MS
        };
        let attempt = Rc::new(Attempt {
            control,
            ends_at: steady_ms() + self.allowed_ms.get(),
            outcome,
            waited: Promise::race(&js_sys::Array::of2(&arrival, &js::timer(patience))),
        });
        self.attempt.replace(Some(Rc::clone(&attempt)));
        attempt
    }
}

fn note_outcome(loading: Promise, outcome: Outcome) -> Promise {
    future_to_promise(async move {
        let loaded = JsFuture::from(loading).await;
        outcome.replace(Some(loaded));
        Ok(JsValue::UNDEFINED)
    })
}
