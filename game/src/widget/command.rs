use engine::Request;

use crate::view::ElementRef;

/// Names one timer or one question to the engine. No two on a page are alike.
pub type Ticket = u32;

/// What a widget asks of the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Sends `Input::Timer` after so many milliseconds.
    Wait(Ticket, u32),
    /// Has the engine send `Input::Answer`.
    Ask(Ticket, Request),
    CancelAsk(Ticket),
    /// Sends `Input::Stored` once the browser has had a turn.
    ContinueScan,
    /// Tells the page's other scripts that all was erased.
    AnnounceErased,
    Focus(ElementRef),
    /// Empties a text field.
    Clear(ElementRef),
    /// Scrolls as little as shows an element.
    Reveal(ElementRef),
    /// Shows an element in the list that it is in, without scrolling the page.
    RevealInList(ElementRef),
    /// Scrolls to the table's top, unless all of the board shows.
    ShowBoard,
    FullScreen(bool),
    /// What was just tapped has gone, so the second half of a double tap must not reach what lay
    /// beneath it.
    IgnoreRepeat,
    /// The same, where what comes in its place takes a moment, and a tap on it would cost something.
    IgnoreSlowRepeat,
    /// The same, after a tap on a line, whose neighbours are close and may be wanted at once.
    IgnoreCloseRepeat,
    Sound(SoundEffect),
    /// Sets the fragment, copies the address and sends `Input::Copied`.
    CopyLink(String),
    ClearFragment,
    SetFragment(String),
    /// Puts text on the clipboard, and sends `Input::Copied`.
    Copy(String),
    /// Offers a URL to the device's share sheet, or without one does as `Copy`.
    Share(String),
    /// The same, for a message.
    ShareText(String),
    /// Gets one of the site's files, and sends `Input::Fetched`.
    Fetch(Ticket, String),
    Print,
    /// Leaves the page for this URL.
    Go(String),
    Download {
        name: &'static str,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundEffect {
    Line,
    Box,
    Win,
    /// Any other end of a game.
    End,
}
