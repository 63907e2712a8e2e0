use crate::engine::Request;
use crate::view::Landmark;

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
    ReadOn,
    /// Tells the page's other scripts that all was erased.
    AnnounceErased,
    Focus(Landmark),
    /// Empties a text field.
    Clear(Landmark),
    /// Scrolls as little as shows an element.
    Reveal(Landmark),
    /// Scrolls to the table's top, unless all of the board shows.
    ShowBoard,
    FullScreen(bool),
    /// Sets the fragment, copies the address and sends `Input::Copied`.
    CopyLink(String),
    ClearFragment,
    Download {
        name: &'static str,
        text: String,
    },
}
