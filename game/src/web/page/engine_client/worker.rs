//! Starts `worker.js` and exchanges messages with it. The worker sends one reply to each request.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, AddEventListenerOptions, Event, Worker, WorkerOptions, WorkerType};

use super::super::js::{self, document};

/// Starts a worker, and returns it once its engine is running. The worker is terminated when
/// `signal` aborts.
pub async fn spawn(
    url: String,
    compiled: impl Future<Output = Option<JsValue>>,
    signal: AbortSignal,
) -> Result<JsValue, JsValue> {
    if signal.aborted() {
        return Err(signal.reason());
    }
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&url, &options)?;
    let (to_end, to_rest) = (worker.clone(), worker.clone());
    js::listen(&signal, "abort", move |_: Event| to_end.terminate());
    let rest = js::function(Box::new(move |_| {
        if document().hidden() {
            let _ = to_rest.post_message(&"rest".into());
        }
    }));
    let until_abort = AddEventListenerOptions::new();
    until_abort.set_signal(&signal);
    document().add_event_listener_with_callback_and_add_event_listener_options(
        "visibilitychange",
        &rest,
        &until_abort,
    )?;
    let started = JsFuture::from(next_message(&worker));
    let compiled = compiled.await.ok_or("the engine did not load")?;
    started.await?;
    JsFuture::from(exchange(&worker, &compiled)).await?;
    Ok(worker.into())
}

pub fn exchange(worker: &Worker, message: &JsValue) -> Promise {
    match worker.post_message(message) {
        Ok(()) => next_message(worker),
        Err(error) => Promise::reject(&error),
    }
}

fn next_message(worker: &Worker) -> Promise {
    Promise::new(&mut |resolve, reject| {
        worker.set_onerror(Some(&reject));
        worker.set_onmessage(Some(&js::function(Box::new(move |event| {
            let data = js::property(&event, "data");
            let settle = if data.is_null() { &reject } else { &resolve };
            let _ = settle.call1(&JsValue::UNDEFINED, &data);
        }))));
    })
}
