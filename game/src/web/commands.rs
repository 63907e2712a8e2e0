//! [`Command`]s in, browser calls out.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, Element, Event, HtmlElement, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition, Url,
};

use super::page::{self, WidgetId};
use super::{document, engine, window};
use crate::widget::{Command, Input};

pub fn run(id: WidgetId, root: &Element, command: Command) -> Result<(), JsValue> {
    let find = |selector| root.query_selector(selector)?.ok_or(JsValue::NULL);
    match command {
        Command::Wait(ticket, ms) => after(ms, move || page::send(id, Input::Timer(ticket))),
        Command::Ask(ticket, request) => engine::ask(id, ticket, request),
        Command::CancelAsk => engine::cancel(id),
        Command::ReadOn => page::tell_widgets_soon(),
        // A page hears of its own changes from nobody else.
        Command::AnnounceErased => drop(window().dispatch_event(&Event::new("dots-and-boxes:erased")?)),
        Command::Focus(selector) => find(selector)?.unchecked_ref::<HtmlElement>().focus()?,
        Command::KeepFocus
            if document().active_element().is_some_and(|active| active.tag_name() != "BODY") => {}
        Command::KeepFocus => run(id, root, Command::Focus(".dab-board"))?,
        Command::ClearTyped => find("input[type=text]")?.unchecked_ref::<HtmlInputElement>().set_value(""),
        Command::ScrollIntoView => {
            let area = find(".dab-board")?.get_bounding_client_rect();
            if area.top() < 0.0 || area.bottom() > window().inner_height()?.as_f64().unwrap_or(0.0) {
                find(".dab-layout")?.scroll_into_view();
            }
        }
        Command::Reveal(selector) => {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            find(selector)?.scroll_into_view_with_scroll_into_view_options(&options);
        }
        // The widget's class already fills the window, which is all that happens where these fail.
        Command::FullScreen(true) => settle(&call(root, "requestFullscreen", &Array::new())?, |_| {}),
        Command::FullScreen(false) => settle(&call(&document(), "exitFullscreen", &Array::new())?, |_| {}),
        Command::CopyLink(fragment) => {
            let address = set_fragment(&fragment)?;
            let clipboard = Reflect::get(&window().navigator(), &"clipboard".into())?;
            let copying = call(&clipboard, "writeText", &Array::of1(&address.into()));
            let copying = copying.unwrap_or_else(|missing| Promise::reject(&missing).into());
            settle(&copying, move |outcome| page::send(id, Input::Copied(outcome.is_some())));
        }
        Command::SetFragment(fragment) => drop(set_fragment(&fragment)?),
        Command::Download { name, text } => {
            let address =
                Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
            let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
            anchor.set_attribute("href", &address)?;
            anchor.set_attribute("download", name)?;
            anchor.click();
            after(60_000, move || drop(Url::revoke_object_url(&address)));
        }
    }
    Ok(())
}

pub fn after(ms: u32, action: impl FnOnce() + 'static) {
    let action = Closure::once_into_js(action);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(action.unchecked_ref(), ms as i32);
}

/// Calls a method that returns a promise, and that some browsers lack.
fn call(object: &JsValue, method: &str, arguments: &Array) -> Result<JsValue, JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.apply(object, arguments)
}

/// Calls `done` with the promise's value, or with `None` if it is rejected.
pub fn settle(promise: &JsValue, done: impl FnOnce(Option<JsValue>) + 'static) {
    let done = Rc::new(Cell::new(Some(done)));
    let handler = |fulfilled: bool| {
        let done = Rc::clone(&done);
        Closure::once_into_js(move |value: JsValue| {
            if let Some(done) = done.take() {
                done(fulfilled.then_some(value));
            }
        })
    };
    let _ = call(promise, "then", &Array::of2(&handler(true), &handler(false)));
}

/// Changes the address without a history entry or a `hashchange`, and returns it.
fn set_fragment(fragment: &str) -> Result<String, JsValue> {
    let current = window().location().href()?;
    let page = current.split('#').next().unwrap_or_default();
    let address = if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") };
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&address))?;
    Ok(address)
}
