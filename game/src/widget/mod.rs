//! The interactive parts of a page. Each takes [`Input`], asks for [`Command`]s and describes its
//! markup. None touches the browser, so all of them run in native tests.

mod asker;
mod controls;
mod data;
mod play;
mod puzzle;

use serde::{Deserialize, Serialize};

pub use controls::Key;
pub use data::DataPanel;
pub use play::{Play, PlayOptions};
pub use puzzle::{Puzzle, PuzzleOptions};

use crate::engine::{Reply, Request};
use crate::opponent::Random;
use crate::rules::Line;
use crate::session::Ticket;
use crate::storage::Store;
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
    /// Something else wrote these items.
    Stored {
        names: Vec<String>,
        on_this_page: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Sends [`Input::Timer`] after so many milliseconds.
    Wait(Ticket, u32),
    /// Has the engine send [`Input::Answer`].
    Ask(Ticket, Request),
    CancelAsk,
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

/// The world, as a widget sees it while it handles one input.
pub struct Host {
    pub store: Store,
    pub random: Random,
    /// Milliseconds since 1970.
    pub now: u64,
    /// A clock, in milliseconds, that stops while the page is hidden.
    pub visible_ms: u64,
    pub commands: Vec<Command>,
}

pub trait Widget {
    fn handle(&mut self, input: Input, host: &mut Host);
    /// The root element. Before [`Input::Start`], this is the markup that works without scripts.
    fn view(&self) -> Element;
}

/// What the generator tells the browser about a widget, in its `data-widget` attribute.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blueprint {
    Game(PlayOptions),
    Puzzle(PuzzleOptions),
    Data,
}

impl Blueprint {
    /// `id` is the root's id, unique on its page.
    pub fn build(self, id: &str) -> Box<dyn Widget> {
        match self {
            Self::Game(options) => Box::new(Play::new(id, options)),
            Self::Puzzle(options) => Box::new(Puzzle::new(id, options)),
            Self::Data => Box::new(DataPanel::default()),
        }
    }

    pub fn static_markup(self, id: &str) -> Element {
        let json = serde_json::to_string(&self).unwrap_or_default();
        self.build(id).view().attr("id", id).attr("data-widget", json)
    }
}
