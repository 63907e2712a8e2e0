//! The interactive parts of a page. Each takes [`Input`], asks for [`Command`]s and describes its
//! markup. None touches the browser, so all of them run in native tests.

mod asker;
mod blueprint;
mod controls;
mod data;
mod host;
mod play;
mod puzzle;

pub use blueprint::Blueprint;
pub use controls::Key;
pub use data::DataPanel;
pub use host::Host;
pub use play::{Play, PlayOptions};
pub use puzzle::{Puzzle, PuzzleOptions};

use crate::engine::{Reply, Request};
use crate::rules::Line;
use crate::session::Ticket;
use crate::view::{Action, Element};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The first input that a widget gets.
    Start,
    Tap(Line),
    Key(Key),
    Action(Action),
    Typed(String),
    /// The start of a chosen file: enough to tell that it is too large.
    File(Vec<u8>),
    Timer(Ticket),
    Answer(Ticket, Reply),
    /// The page's fragment is this position link.
    Link(String),
    /// The page's fragment is no longer a link for this widget.
    LinkGone,
    Copied(bool),
    /// The visitor clicked or tabbed somewhere outside the menu.
    LeftMenu,
    LeftFullScreen,
    Hidden,
    Shown,
    /// Something else changed what is stored, or there is more of it to read.
    Stored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Sends [`Input::Timer`] after so many milliseconds.
    Wait(Ticket, u32),
    /// Has the engine send [`Input::Answer`].
    Ask(Ticket, Request),
    CancelAsk,
    /// Sends [`Input::Stored`] once the browser has had a turn.
    ReadOn,
    /// Tells the page's other scripts that what is stored has changed.
    AnnounceErased,
    /// Focuses the widget's first element that matches a selector.
    Focus(&'static str),
    /// Focuses the board, if what had the focus has just been removed.
    KeepFocus,
    ClearTyped,
    /// Scrolls to the widget's top, unless all of the board shows.
    ScrollIntoView,
    /// Scrolls as little as shows the widget's first element that matches a selector.
    Reveal(&'static str),
    FullScreen(bool),
    /// Sets the fragment, copies the address and sends [`Input::Copied`].
    CopyLink(String),
    /// Sets the fragment, or clears it if this is empty.
    SetFragment(String),
    Download {
        name: &'static str,
        text: String,
    },
}

pub trait Widget {
    fn handle(&mut self, input: Input, host: &mut Host);
    /// The root element. Before [`Input::Start`], this is the markup that works without scripts.
    fn view(&self) -> Element;
}
