//! The side effects that a widget can ask the browser to carry out.

use engine::Request;

use crate::live;
use crate::view::ElementRef;

/// Identifies one timer, engine request or fetch, so that its result can be matched to it. Tickets
/// are unique within a page.
pub type Ticket = u32;

/// A side effect that a widget asks for. `web::page` runs it after rendering the widget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Sends `Input::Timer` after the given number of milliseconds.
    StartTimer(Ticket, u32),
    /// Sends a request to the engine, whose reply arrives as `Input::Reply`.
    SendRequest(Ticket, Request),
    CancelRequest(Ticket),
    /// Sends `Input::StorageChanged` in a later browser task, so that a long scan of storage can
    /// continue without freezing the page.
    ContinueScan,
    /// Tells the page's other scripts that all stored data was erased.
    AnnounceErased,
    Focus(ElementRef),
    /// Empties a text field.
    Clear(ElementRef),
    /// Scrolls the page just far enough to show an element.
    ScrollIntoView(ElementRef),
    /// Scrolls the list that contains an element to show that element, without scrolling the page.
    ScrollListTo(ElementRef),
    /// Scrolls to the top of `ElementRef::GameArea`, unless the whole board is already visible.
    ShowBoard,
    FullScreen(bool),
    /// Ignores the second tap of a double tap. The element that was just tapped has gone, and the
    /// second tap must not reach whatever lay beneath it.
    IgnoreDoubleTap,
    /// Like `IgnoreDoubleTap`, but for longer. This is for when the element's replacement takes a
    /// moment to appear, and an accidental tap on it would cost the visitor something.
    IgnoreSlowDoubleTap,
    /// Like `IgnoreDoubleTap`, but over a smaller area. This is for a tap on a line, because the
    /// visitor may want to tap a neighbouring line straight away.
    IgnoreNearbyDoubleTap,
    Sound(SoundEffect),
    /// Sets the URL's fragment, copies the whole URL and sends `Input::Copied`.
    CopyLink(String),
    ClearFragment,
    SetFragment(String),
    /// Puts text on the clipboard, and sends `Input::Copied`.
    Copy(String),
    /// Offers a URL to the device's share sheet, or acts like `Copy` if there is no share sheet.
    Share(String),
    /// Like `Share`, but for a text message.
    ShareText(String),
    /// Fetches one of the site's files, and sends `Input::Fetched`.
    Fetch(Ticket, String),
    Print,
    /// Uses the page's connection to the relay, whose events arrive as `Input::Socket`.
    Relay(live::Request),
    /// Puts this text before the page's title, in place of any earlier one.
    MarkTitle(String),
    /// Leaves the page for the given URL.
    Navigate(String),
    Download {
        name: &'static str,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundEffect {
    Line,
    /// The number is how many boxes the turn has claimed so far.
    Box(u8),
    DoubleDeal,
    Win,
    /// The game ended without a win for a person.
    End,
}
