//! Short wrappers for verbose web-sys and js-sys calls.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Document, Element, Event, EventTarget, ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn window_height() -> f64 {
    let height = window().inner_height().ok();
    height.and_then(|height| height.as_f64()).unwrap_or(0.0)
}

pub fn is_focus_lost() -> bool {
    document()
        .active_element()
        .is_none_or(|active| active.tag_name() == "BODY" || active.get_client_rects().length() == 0)
}

/// Returns a pointer event's position in the window. web-sys would round it down to whole pixels.
pub fn client_position(event: &Event) -> (f64, f64) {
    let number = |name| property(event, name).as_f64().unwrap_or_default();
    (number("clientX"), number("clientY"))
}

/// Scrolls just far enough to show `element`.
pub fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Adds a listener for the life of the page. `E` must be the type of the events called `name`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, call: impl Fn(E) + 'static) {
    add_listener(target, name, false, call);
}

/// Like [`listen`], but on the window in the capture phase, before any element receives the event.
pub fn listen_in_capture<E: JsCast>(name: &str, call: impl Fn(E) + 'static) {
    add_listener(&window(), name, true, call);
}

fn add_listener<E: JsCast>(
    target: &EventTarget,
    name: &str,
    capture: bool,
    call: impl Fn(E) + 'static,
) {
    let listener = function(Box::new(move |event| call(event.unchecked_into())));
    let _ = target.add_event_listener_with_callback_and_bool(name, &listener, capture);
}

/// Wraps a closure as a JavaScript function, which is freed when JavaScript no longer refers to it.
pub fn function(call: Box<dyn Fn(JsValue)>) -> Function {
    Closure::wrap(call).into_js_value().unchecked_into()
}

pub fn object(entries: &[(&str, &JsValue)]) -> Object {
    let object = Object::new();
    for (key, value) in entries {
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object
}

/// Returns a property of `object`, or `undefined` if the browser lacks it.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that a browser may lack or reject, and turns any exception into the future's
/// error. The call is made at once, so the future need not be awaited.
pub fn try_call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> JsFuture {
    let arguments: Array = arguments.iter().collect();
    let outcome = Reflect::apply(
        property(object, method).unchecked_ref::<Function>(),
        object,
        &arguments,
    );
    JsFuture::from(outcome.map_or_else(
        |error| Promise::reject(&error),
        |value| Promise::resolve(&value),
    ))
}

/// Returns a promise that resolves with `undefined` after `ms`, in a task of its own.
pub fn timer(ms: u32) -> Promise {
    Promise::new(&mut |resolve, _| {
        let ms = ms.try_into().unwrap_or(i32::MAX);
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, ms);
    })
}

/// Calls `call` after `ms`, from the timer's own task.
pub fn after(ms: u32, call: impl FnOnce() + 'static) {
    let (call, ms) = (
        Closure::once_into_js(call),
        ms.try_into().unwrap_or(i32::MAX),
    );
    let _ =
        window().set_timeout_with_callback_and_timeout_and_arguments_0(call.unchecked_ref(), ms);
}

pub async fn sleep(ms: u32) {
    let _ = JsFuture::from(timer(ms)).await;
}

/// Returns the value of whichever promise settles first, or `None` if that promise is rejected or
/// its value is falsy.
pub async fn first_of(one: &Promise, other: &Promise) -> Option<JsValue> {
    let value = JsFuture::from(Promise::race(&Array::of2(one, other))).await;
    value.ok().filter(JsValue::is_truthy)
}
