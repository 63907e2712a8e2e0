//! A value that is loaded when it is first needed, and that may be slow to load or never arrive.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{AbortController, AbortSignal};

use super::super::js;
use crate::web::steady_ms;

/// How long a caller waits for the resource, unless it was late last time.
const TIMEOUT_MS: u32 = 5000;
/// How long a caller waits after the resource was late. This is no longer than the computer's usual
/// pause before a move.
const SHORT_TIMEOUT_MS: u32 = 300;

/// The result of loading, which is `None` until loading has ended.
type Outcome = Rc<RefCell<Option<Result<JsValue, JsValue>>>>;

pub struct Resource {
    attempt: RefCell<Option<Rc<Attempt>>>,
    was_late: Cell<bool>,
    /// How long an attempt may run before it is restarted. This doubles each time, so that even a
    /// very slow connection finishes the file in the end.
    allowed_ms: Cell<f64>,
}

struct Attempt {
    control: AbortController,
    /// The time after which a new attempt may replace this one.
    ends_at: f64,
    outcome: Outcome,
    /// Resolves when loading ends, or when callers have waited long enough.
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
            allowed_ms: Cell::new(1.5 * f64::from(TIMEOUT_MS)),
        }
    }

    /// Returns the value, and calls `load` at once unless the value is loaded or loading. The
    /// future gives `None` if the value does not arrive in time, although it may still arrive
    /// later. The signal that `load` receives aborts when the value is no longer wanted.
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

    /// Drops the value, or aborts its loading.
    pub fn discard(&self) {
        if let Some(attempt) = self.attempt.take() {
            attempt.control.abort();
        }
    }

    /// Returns the current attempt, or `None` if there is none, it has failed or it has run out of
    /// time.
    fn current(&self) -> Option<Rc<Attempt>> {
        let attempt = self.attempt.borrow().clone()?;
        let succeeded = attempt.outcome.borrow().as_ref().map(Result::is_ok);
        let has_run_out = succeeded.is_none() && steady_ms() >= attempt.ends_at;
        if has_run_out {
            self.allowed_ms.set(2.0 * self.allowed_ms.get());
        }
        succeeded.unwrap_or(!has_run_out).then_some(attempt)
    }

    fn begin(&self, load: impl FnOnce(AbortSignal) -> Promise) -> Rc<Attempt> {
        self.discard();
        let (control, outcome) = (AbortController::new().unwrap_throw(), Rc::default());
        let arrival = record_outcome(load(control.signal()), Rc::clone(&outcome));
        let timeout = if self.was_late.get() {
            SHORT_TIMEOUT_MS
        } else {
            TIMEOUT_MS
        };
        let attempt = Rc::new(Attempt {
            control,
            ends_at: steady_ms() + self.allowed_ms.get(),
            outcome,
            waited: Promise::race(&js_sys::Array::of2(&arrival, &js::timer(timeout))),
        });
        self.attempt.replace(Some(Rc::clone(&attempt)));
        attempt
    }
}

fn record_outcome(loading: Promise, outcome: Outcome) -> Promise {
    future_to_promise(async move {
        let loaded = JsFuture::from(loading).await;
        outcome.replace(Some(loaded));
        Ok(JsValue::UNDEFINED)
    })
}
