//! Reads and writes the page's URL, whose fragment can hold a game.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlAnchorElement};

use super::js::window;

/// Returns the page's URL without its fragment.
pub fn page_url() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Returns the decoded fragment. One that cannot be decoded is returned as it is, so that its
/// widget can report what is wrong with it.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    let fragment = hash.strip_prefix('#').unwrap_or_default();
    js_sys::decode_uri_component(fragment).map_or_else(|_| fragment.to_owned(), String::from)
}

/// Replaces the fragment without adding a history entry or firing `hashchange`.
pub fn set_fragment(fragment: &str) {
    let url = match fragment {
        "" => page_url(),
        _ => format!("{}#{fragment}", page_url()),
    };
    // Browsers reject this call when it is made too often.
    let _ = (window().history())
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
}

/// If `event` is on a link to this page in another language, copies the fragment to that link, so
/// that it opens the same game or position.
pub fn copy_fragment_to_language_link(event: &Event) -> Option<()> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let link: HtmlAnchorElement = target.closest("a[hreflang]").ok()??.dyn_into().ok()?;
    let location = window().location();
    let hash = location.hash().ok().filter(|hash| hash.contains('='));
    (link.origin() == location.origin().ok()?).then(|| link.set_hash(&hash.unwrap_or_default()))
}
