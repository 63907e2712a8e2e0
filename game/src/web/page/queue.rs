//! The only route from an event to the `Page`. Patching and focusing fire events of their own while
//! the page is borrowed, so calls are queued and run in order.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::{Page, WidgetId};
use crate::widget::Input;

type Call = Box<dyn FnOnce(&mut Page)>;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Call>> = const { RefCell::new(VecDeque::new()) };
}

pub(super) fn install(page: Page) {
    PAGE.set(Some(page));
}

/// Runs `call` at once, or after the current call if the page is in the middle of one.
pub(super) fn with_page(call: impl FnOnce(&mut Page) + 'static) {
    run(Box::new(call));
}

pub(super) fn send(widget: WidgetId, input: Input) {
    with_page(move |page| page.send(widget, input));
}

fn run(call: Call) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(call));
    PAGE.with(|page| {
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            while let Some(next) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                next(page);
            }
        }
    });
}
