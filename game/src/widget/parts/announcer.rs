//! What a widget says: aloud, in a live region, and in a notice under its board.

use crate::catalogue::say;
use crate::view::{Element, ElementRef, button, el};

pub struct Announcer<A> {
    spoken: String,
    notice: Option<String>,
    /// A button in the notice: its label, and what it does.
    offer: Option<(String, A)>,
}

impl<A: Copy> Announcer<A> {
    pub fn new() -> Self {
        Self {
            spoken: String::new(),
            notice: None,
            offer: None,
        }
    }

    pub fn say(&mut self, text: String) {
        // Screen readers speak only changes, so a repeat differs by a space.
        self.spoken = if self.spoken == text {
            text + "\u{a0}"
        } else {
            text
        };
    }

    pub fn show(&mut self, text: String) {
        self.notice = Some(text);
        self.offer = None;
    }

    pub fn show_and_say(&mut self, text: String) {
        self.show(text.clone());
        self.say(text);
    }

    /// Adds a button to the notice that is showing.
    pub fn offer(&mut self, label: String, action: A) {
        self.offer = Some((label, action));
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
        self.offer = None;
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    pub fn has_offer(&self) -> bool {
        self.offer.is_some()
    }

    pub fn notice(&self) -> Option<Element<A>> {
        let offer = self
            .offer
            .clone()
            .map(|(label, action)| button(label, action));
        Some(
            notice(self.notice.clone()?)
                .is(ElementRef::Notice)
                .child(offer),
        )
    }

    pub fn live_region(&self) -> Element<A> {
        el("p", "dab-unseen")
            .attr("role", "status")
            .attr("aria-live", "polite")
            .child(self.spoken.clone())
    }
}

/// A remark in a tinted box. Any buttons that act on it are added as children.
pub fn notice<A>(text: String) -> Element<A> {
    el("div", "dab-notice").child(el("p", "").prose(&text))
}

/// It takes the focus after a deletion, so that the same key deletes nothing more, and Undo is next in
/// the tab order.
pub fn undo_notice<A>(text: String, undo: impl Into<A>) -> Element<A> {
    let text = el("p", "")
        .is(ElementRef::Deleted)
        .attr("tabindex", -1)
        .child(text);
    el("div", "dab-notice")
        .child(text)
        .child(button(say!(ButtonUndo), undo))
}

/// What stands in a widget until the wasm arrives, or for good without it.
pub fn not_ready<A>(without_script: String) -> Element<A> {
    el("span", "dab-not-ready")
        .child(
            el("span", "dab-loading")
                .attr("data-loading", "")
                .child(say!(StatusLoading)),
        )
        .child(el("noscript", "").child(without_script))
}
