//! Carries out widgets' commands in the browser.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Event, HtmlAnchorElement, HtmlElement, HtmlInputElement, Response, Url};

use super::double_tap::{self, Threshold};
use super::full_screen::FullScreen;
use super::js::{self, document, window};
use super::{Page, WidgetId, address, queue, storage};
use crate::view::ElementRef;
use crate::widget::{Command, Input};

/// How long a download's object URL is kept, which is long enough for any download to have begun.
const DOWNLOAD_MS: u32 = 60_000;

impl Page {
    /// Runs `command`. Returns `None` if it refers to a missing element, or the browser rejects it.
    pub(super) fn run(&mut self, command: Command, widget: WidgetId) -> Option<()> {
        let view = &self.widgets[widget].view;
        match command {
            Command::StartTimer(ticket, ms) => {
                js::after(ms, move || queue::send(widget, Input::Timer(ticket)));
            }
            Command::SendRequest(ticket, request) => self.engines.ask(widget, ticket, request),
            Command::CancelRequest(ticket) => self.engines.cancel(ticket),
            Command::ContinueScan => storage::continue_scan(),
            Command::AnnounceErased => {
                // The browser fires no `storage` event for a page's own changes.
                window()
                    .dispatch_event(&Event::new("dots-and-boxes:erased").ok()?)
                    .ok()?;
            }
            Command::Focus(element_ref) => view.element(element_ref)?.focus().ok()?,
            Command::Clear(element_ref) => view
                .element(element_ref)?
                .unchecked_ref::<HtmlInputElement>()
                .set_value(""),
            Command::ScrollIntoView(element_ref) => {
                js::scroll_into_view(view.element(element_ref)?);
            }
            Command::ScrollListTo(element_ref) => scroll_list_to(view.element(element_ref)?)?,
            Command::ShowBoard => {
                let board = view.element(ElementRef::Board)?.get_bounding_client_rect();
                if board.top() < 0.0 || board.bottom() > js::window_height() {
                    view.element(ElementRef::GameArea)?.scroll_into_view();
                }
            }
            Command::FullScreen(true) => FullScreen::enter(view.root())?,
            Command::FullScreen(false) => self.full_screen.leave(view.root())?,
            Command::IgnoreDoubleTap => double_tap::ignore(Threshold::DEFAULT),
            Command::IgnoreSlowDoubleTap => double_tap::ignore(Threshold::SLOW),
            Command::IgnoreNearbyDoubleTap => double_tap::ignore(Threshold::NEARBY),
            Command::Sound(effect) => self.sound_player.play(effect)?,
            Command::CopyLink(fragment) => {
                address::set_fragment(&fragment);
                copy(widget, &format!("{}#{fragment}", address::page_url()));
            }
            Command::ClearFragment => address::set_fragment(""),
            Command::SetFragment(fragment) => address::set_fragment(&fragment),
            Command::Copy(text) => copy(widget, &text),
            Command::Share(url) => share(widget, "url", url),
            Command::ShareText(text) => share(widget, "text", text),
            Command::Fetch(ticket, url) => {
                let response = JsFuture::from(self.files.fetch(&url, None));
                spawn_local(async move {
                    queue::send(widget, Input::Fetched(ticket, text_of(response).await));
                });
            }
            Command::Print => window().print().ok()?,
            #[cfg(feature = "web-live")]
            Command::Relay(request) => super::relay::run(request, widget),
            #[cfg(feature = "web-live")]
            Command::MarkTitle(mark) => super::relay::mark_title(&mark),
            #[cfg(not(feature = "web-live"))]
            Command::Relay(_) | Command::MarkTitle(_) => {}
            Command::Navigate(url) => window().location().assign(&url).ok()?,
            Command::Download { name, text } => download(name, &text).ok()?,
        }
        Some(())
    }
}

fn scroll_list_to(item: &HtmlElement) -> Option<()> {
    let (list, top) = (item.offset_parent()?, item.offset_top());
    let lowest = top + 2 * item.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(top));
    Some(())
}

async fn text_of(response: JsFuture) -> Option<String> {
    let response: Response = response.await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?)
        .await
        .ok()?
        .as_string()
}

fn copy(widget: WidgetId, text: &str) {
    let clipboard = js::property(&window().navigator(), "clipboard");
    let copied = js::try_call(&clipboard, "writeText", &[&text.into()]);
    spawn_local(async move { queue::send(widget, Input::Copied(copied.await.is_ok())) });
}

/// Opens the share sheet, or falls back to copying. `kind` is `url` or `text`.
fn share(widget: WidgetId, kind: &str, text: String) {
    let data = js::object(&[(kind, &text.as_str().into())]);
    let shared = js::try_call(&window().navigator(), "share", &[&data]);
    spawn_local(async move {
        match shared.await {
            Ok(_) => queue::send(widget, Input::Shared),
            Err(error) if js::property(&error, "name") == "AbortError" => {}
            Err(_) => copy(widget, &text),
        }
    });
}

fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    js::after(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}
