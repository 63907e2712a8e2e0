//! A widget's messages to the visitor: spoken ones in an ARIA live region, and visible ones in a
//! notice under the board.

use crate::catalogue::say;
use crate::view::{Element, ElementRef, button, el};

/// Holds the latest spoken message and the current notice. `A` is the widget's action type.
pub struct Announcer<A> {
    spoken: String,
    notice: Option<String>,
    /// The label and action of the notice's button, if it has one.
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

    /// Has screen readers speak `text`.
    pub fn say(&mut self, text: String) {
        // Screen readers only speak changes, so a repeated message gets an extra space.
        self.spoken = if self.spoken == text {
            text + "\u{a0}"
        } else {
            text
        };
    }

    /// Shows `text` as the notice, replacing any earlier notice and its button.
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

/// Renders a message in a tinted box. The caller can add buttons as children.
pub fn notice<A>(text: String) -> Element<A> {
    el("div", "dab-notice").child(el("p", "").prose(&text))
}

/// Renders a notice with an Undo button. Its text takes the focus after a deletion, so that
/// pressing the same key again deletes nothing more, and Undo is next in the tab order.
pub fn undo_notice<A>(text: String, undo: impl Into<A>) -> Element<A> {
    let text = el("p", "")
        .is(ElementRef::Deleted)
        .attr("tabindex", -1)
        .child(text);
    el("div", "dab-notice")
        .child(text)
        .child(button(say!(ButtonUndo), undo))
}

/// Renders the loading message that a widget shows until the wasm arrives, with `without_script`
/// for browsers that have scripts turned off.
pub fn loading_message<A>(without_script: String) -> Element<A> {
    el("span", "dab-not-ready")
        .child(
            el("span", "dab-loading")
                .attr("data-loading", "")
                .child(say!(StatusLoading)),
        )
        .child(el("noscript", "").child(without_script))
}
