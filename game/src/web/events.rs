//! Browser events in, [`Input`] out.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, MouseEvent};

use super::commands::settle;
use super::page::{self, WidgetId};
use super::{document, window};
use crate::rules::Line;
use crate::storage::transfer::LARGEST_FILE;
use crate::view::geometry;
use crate::widget::{Input, Key};

/// Listens for the life of the page.
fn on(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    target.add_event_listener_with_callback(name, handler.unchecked_ref()).unwrap_throw();
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn listen_to_page() {
    let visibility = |_| page::broadcast(if document().hidden() { &Input::Hidden } else { &Input::Shown });
    on(&document(), "visibilitychange", Box::new(visibility));
    on(&window(), "pagehide", Box::new(|_| page::broadcast(&Input::Hidden)));
    // A page that Back restores was told of no changes while it was away.
    let restored = |event: Event| {
        if Reflect::get(&event, &"persisted".into()).is_ok_and(|persisted| persisted.is_truthy()) {
            page::stored_elsewhere(None);
        }
    };
    on(&window(), "pageshow", Box::new(restored));
    on(&window(), "hashchange", Box::new(|_| page::follow_fragment()));
    let storage = |event: Event| {
        page::stored_elsewhere(Reflect::get(&event, &"key".into()).ok().and_then(|key| key.as_string()));
    };
    on(&window(), "storage", Box::new(storage));
    let full_screen = |_| {
        if document().fullscreen_element().is_none() {
            page::broadcast(&Input::LeftFullScreen);
        }
    };
    on(&document(), "fullscreenchange", Box::new(full_screen));
}

pub fn listen_to_widget(id: WidgetId, root: &Element) {
    listen_for_taps(id, root);
    let listen = |name, read: fn(WidgetId, &Event) -> Option<Input>| {
        on(
            root,
            name,
            Box::new(move |event| read(id, &event).into_iter().for_each(|input| page::send(id, input))),
        );
    };
    listen("click", |id, event| page::action_at(id, event.target()?.unchecked_ref()).map(Input::Action));
    listen("keydown", |_, event| key(event));
    listen("submit", |_, event| typed(event));
    listen("change", chosen_file);
    for name in ["click", "focusin"] {
        let root = root.clone();
        on(&document(), name, Box::new(move |event| leave(id, &root, &event)));
    }
}

/// Closes what the visitor has moved away from, so that it never covers the focus.
fn leave(id: WidgetId, root: &Element, event: &Event) {
    let Some(target) = closest(event, "*").filter(|target| target.is_connected()) else { return };
    let open_menu = root.query_selector(".dab-menu:has(.dab-menu-panel)").ok().flatten();
    // Pressing on a label or on the board focuses first; the click that follows decides.
    let awaits_click = event.type_() == "focusin" && !target.matches(":focus-visible").unwrap_or(true);
    if open_menu.is_some_and(|menu| !menu.contains(Some(&target))) && !awaits_click {
        page::send(id, Input::LeftMenu);
    }
    if root.class_list().contains("full-screen") && !root.contains(Some(&target)) {
        page::send(id, Input::LeftFullScreen);
    }
}

#[derive(Clone, Copy)]
enum Press {
    None,
    Down(Option<Line>),
    Released(Option<Line>),
}

/// A click fires once a tap, on release, and never after a scroll. But touch screens move a click
/// towards what they guess was meant, so the line comes from the pointer's own coordinates.
fn listen_for_taps(id: WidgetId, root: &Element) {
    let press = Rc::new(Cell::new(Press::None));
    for name in ["pointerdown", "pointerup", "pointercancel", "click"] {
        let (press, widget) = (Rc::clone(&press), root.clone());
        let handler = move |event: Event| match (name, press.replace(Press::None)) {
            ("pointerdown", _) => press.set(Press::Down(line_under(&event))),
            ("pointerup", Press::Down(line)) => {
                // Sliding off cancels a mouse press. A finger always wobbles, and scrolling cancels that.
                let is_touch = Reflect::get(&event, &"pointerType".into()).is_ok_and(|kind| kind == "touch");
                press.set(Press::Released(line.filter(|_| is_touch || line == line_under(&event))));
            }
            ("click", before) => {
                let line = match before {
                    Press::Released(line) if event.unchecked_ref::<MouseEvent>().detail() > 0 => line,
                    // Screen readers and voice control click an element with no pointer.
                    _ => closest(&event, "[data-line]")
                        .and_then(|line| line.get_attribute("data-line")?.parse().ok()),
                };
                // A tap that dismisses the menu draws nothing.
                if let (Some(line), Ok(None)) = (line, widget.query_selector(".dab-menu-panel")) {
                    page::send(id, Input::Tap(line));
                }
            }
            _ => {}
        };
        on(root, name, Box::new(handler));
    }
}

fn line_under(event: &Event) -> Option<Line> {
    let board = closest(event, "[data-board]")?;
    let (area, event) =
        (board.first_element_child()?.get_bounding_client_rect(), event.unchecked_ref::<MouseEvent>());
    let point = (f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top());
    geometry::line_at(board.get_attribute("data-board")?.parse().ok()?, point, (area.width(), area.height()))
}

fn key(event: &Event) -> Option<Input> {
    let pressed = event.dyn_ref::<KeyboardEvent>()?;
    let key = Key::named(&pressed.key(), closest(event, "[data-board]").is_some())?;
    let is_typing = closest(event, "input[type=text]").is_some() && key != Key::Escape;
    if is_typing || pressed.ctrl_key() || pressed.alt_key() || pressed.meta_key() {
        return None;
    }
    event.prevent_default();
    let may_repeat = matches!(key, Key::Arrow(_));
    (may_repeat || !pressed.repeat()).then_some(Input::Key(key))
}

fn typed(event: &Event) -> Option<Input> {
    event.prevent_default();
    let field: HtmlInputElement = closest(event, "form")?.query_selector("input").ok()??.unchecked_into();
    Some(Input::Typed(field.value()))
}

fn chosen_file(id: WidgetId, event: &Event) -> Option<Input> {
    let field: HtmlInputElement = closest(event, "input[type=file]")?.unchecked_into();
    let start = field.files()?.get(0)?.slice_with_i32_and_i32(0, LARGEST_FILE as i32 + 1).ok()?;
    settle(&start.array_buffer(), move |buffer| {
        // Otherwise choosing the same file again would fire no event.
        field.set_value("");
        page::send(
            id,
            Input::File(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).unwrap_or_default()),
        );
    });
    None
}
