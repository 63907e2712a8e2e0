//! Listens for the browser's events, and turns them into inputs and actions for the page's widgets.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Element, Event, EventTarget, FocusOptions, HtmlFormElement, HtmlInputElement, KeyboardEvent,
    PageTransitionEvent, StorageEvent, UiEvent,
};

use super::js::{self, document, listen, window};
use super::queue::{self, with_page};
use super::target::Target;
use super::{Message, Page, WidgetId, address, storage};
use crate::storage::transfer::MAX_FILE_BYTES;
use crate::view::ElementRef;
use crate::widget::{BoardInput, Input};

pub fn listen_to_page() {
    let update_visibility = || with_page(|page| page.set_visible(!document().hidden()));
    update_visibility();
    listen(&document(), "visibilitychange", move |_: Event| {
        update_visibility();
    });
    listen(&window(), "pagehide", |_: Event| {
        with_page(|page| page.set_visible(false));
    });
    listen(&window(), "pageshow", move |event: PageTransitionEvent| {
        // A page that Back restores from the cache received no storage events while it was away.
        if event.persisted() {
            on_external_storage_change(None);
            update_visibility();
        }
    });
    listen(&window(), "hashchange", |_: Event| {
        with_page(Page::dispatch_fragment);
    });
    listen(&window(), "storage", |event: StorageEvent| {
        on_external_storage_change(event.key());
    });
    listen(&document(), "fullscreenchange", |_: Event| {
        if document().fullscreen_element().is_none() {
            with_page(|page| page.broadcast(&Input::LeftFullScreen));
        }
    });
    // Whichever way a link is followed, one of these events comes first.
    for name in ["pointerdown", "focusin", "click"] {
        listen(&window(), name, |event: Event| {
            address::copy_fragment_to_language_link(&event);
        });
    }
}

/// Handles a change to storage by another window. If `key` is `None`, anything may have changed.
fn on_external_storage_change(key: Option<String>) {
    with_page(|page| match key {
        Some(key) => page.host.store.on_storage_event(&key),
        None => page.host.storage_index.invalidate(),
    });
    storage::continue_scan();
}

/// An event handler, which returns `None` if the event meant nothing to the widget. The array is
/// the event's composed path.
type Handler = fn(&mut Page, WidgetId, &Event, &js_sys::Array) -> Option<()>;

const ON_ROOT: [(&str, Handler); 13] = [
    ("pointerdown", |page, widget, event, path| {
        page.cancel_stroke(widget);
        page.target(widget, path).is_in_drawing.then_some(())?;
        page.press(widget, event.unchecked_ref())
    }),
    ("pointermove", |page, widget, event, _| {
        page.move_pointer(widget, event.unchecked_ref())
    }),
    ("touchmove", |page, widget, event, _| {
        page.move_touch(widget, event)
    }),
    ("pointerup", |page, widget, event, _| {
        page.release(widget, event.unchecked_ref())
    }),
    ("touchend", |page, widget, event, _| {
        page.end_touch(widget, event)
    }),
    ("pointercancel", |page, widget, _, _| {
        page.cancel_stroke(widget)
    }),
    ("pointerleave", |page, widget, _, _| page.leave(widget)),
    ("click", Page::click),
    ("focusin", Page::focus_in),
    ("keydown", Page::key_down),
    ("input", |page, widget, event, path| {
        let text = event.target()?.unchecked_into::<HtmlInputElement>().value();
        page.send(widget, page.target(widget, path).edit(text)?);
        Some(())
    }),
    ("submit", |page, widget, event, _| {
        event.prevent_default();
        let field = event
            .target()?
            .unchecked_into::<HtmlFormElement>()
            .elements()
            .item(0)?;
        page.send(
            widget,
            Input::Typed(field.unchecked_into::<HtmlInputElement>().value()),
        );
        Some(())
    }),
    ("change", |_, widget, event, _| {
        read_chosen_file(widget, event.target()?.dyn_into().ok()?)
    }),
];

const ON_DOCUMENT: [(&str, Handler); 2] = [
    ("click", |page, widget, event, path| {
        let was_used = page.widgets[widget].handled_click.take().as_ref() == Some(event);
        (!was_used).then(|| page.handle_leave(widget, path))?
    }),
    ("focusin", |page, widget, event, path| {
        // A pointer press also moves the focus, but that case is left to the click that follows.
        let is_by_keyboard = event
            .target()?
            .dyn_into::<Element>()
            .ok()?
            .matches(":focus-visible")
            .ok()?;
        (is_by_keyboard && page.widgets[widget].press.is_none())
            .then(|| page.handle_leave(widget, path))?
    }),
];

pub fn listen_to_widget(widget: WidgetId, root: &Element) {
    let on = |target: &EventTarget, (name, handler): (&str, Handler)| {
        listen(target, name, move |event: Event| {
            // The path is read now, because the handler may be queued, and an event's path is empty
            // once it has been dispatched.
            let path = event.composed_path();
            with_page(move |page| {
                handler(page, widget, &event, &path);
            });
        });
    };
    ON_ROOT.into_iter().for_each(|entry| on(root, entry));
    ON_DOCUMENT
        .into_iter()
        .for_each(|entry| on(&document(), entry));
}

impl Page {
    fn target(&self, widget: WidgetId, path: &js_sys::Array) -> Target {
        Target::of(&self.widgets[widget].view, path)
    }

    fn click(&mut self, widget: WidgetId, event: &Event, path: &js_sys::Array) -> Option<()> {
        let has_pointer = event.unchecked_ref::<UiEvent>().detail() > 0;
        if !has_pointer {
            self.cancel_stroke(widget);
        }
        self.finish_stroke(widget).or_else(|| {
            self.deliver(widget, self.target(widget, path).click()?);
            self.widgets[widget].handled_click = Some(event.clone());
            Some(())
        })
    }

    /// Handles `focusin`. A pointer press focuses the board as a whole, and only a screen reader
    /// keeps the focus on one cell.
    fn focus_in(&mut self, widget: WidgetId, _: &Event, path: &js_sys::Array) -> Option<()> {
        let (target, mounted) = (self.target(widget, path), &self.widgets[widget]);
        if mounted.press.is_some() && target.is_in_board {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            return mounted
                .view
                .element(ElementRef::Board)?
                .focus_with_options(&options)
                .ok();
        }
        self.send(widget, target.focus()?);
        Some(())
    }

    fn key_down(&mut self, widget: WidgetId, event: &Event, path: &js_sys::Array) -> Option<()> {
        // Browsers send this event without a key when they autofill a form.
        let key = js::property(event, "key").as_string()?;
        let event: &KeyboardEvent = event.unchecked_ref();
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            return None;
        }
        let target = self.target(widget, path);
        match target.key(&key, &event.code()) {
            Some(input @ (Input::Board(BoardInput::Step(_)) | Input::TreeStep(_))) => {
                self.send(widget, input);
            }
            Some(input) if !event.repeat() => self.send(widget, input),
            Some(_) => {}
            // A held Enter is suppressed, because the browser would press the button again.
            None if event.repeat() && key == "Enter" && !target.is_text_field => {}
            None => return None,
        }
        event.prevent_default();
        Some(())
    }

    /// Runs the widget's `Hook::OnLeave` action, if a click or the focus has landed outside the
    /// element that has the hook. `path` may be outside the widget.
    fn handle_leave(&mut self, widget: WidgetId, path: &js_sys::Array) -> Option<()> {
        self.deliver(
            widget,
            Message::Action(self.target(widget, path).leave_action?),
        );
        Some(())
    }
}

/// Sends the chosen file to the widget. A file that cannot be read is sent as an empty one.
fn read_chosen_file(widget: WidgetId, field: HtmlInputElement) -> Option<()> {
    // One byte past the limit is enough to tell that the file is too large.
    let start = field
        .files()?
        .get(0)?
        .slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64)
        .ok()?;
    spawn_local(async move {
        let buffer = JsFuture::from(start.array_buffer()).await;
        // The field is reset, because otherwise choosing the same file again would fire no event.
        field.set_value("");
        let bytes = buffer.map(|buffer| Uint8Array::new(&buffer).to_vec());
        queue::send(widget, Input::File(bytes.unwrap_or_default()));
    });
    Some(())
}
