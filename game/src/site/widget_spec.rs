//! Describes a widget for the generator: its options, its initial markup and the wasm that it
//! needs.

use serde::Serialize;

use crate::widget::Widget;
use crate::widget::analysis::{Analysis, AnalysisOptions};
use crate::widget::archive::Archive;
use crate::widget::daily::Daily;
use crate::widget::data::DataPanel;
use crate::widget::live::{LiveArchive, LiveOptions};
use crate::widget::parts::{BankOptions, GameOptions, PageUrls};
use crate::widget::play::Play;
use crate::widget::progress::{Progress, ProgressOptions};
use crate::widget::puzzle::{Puzzle, PuzzleOptions};
use crate::widget::replay::{Replay, ReplayOptions};
use crate::widget::trainer::Trainer;
use crate::widget::walkthrough::{Walkthrough, WalkthroughOptions};
use crate::widget::worksheet::Worksheet;

/// What the generator tells the browser about a widget, in its `data-widget` attribute.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WidgetSpec {
    /// A game to play.
    Game(Box<GameOptions>),
    /// A puzzle to solve.
    Puzzle(PuzzleOptions),
    /// Export, Import and Erase.
    Data {
        /// Whether the site keeps an offline copy of itself.
        offline: bool,
    },
    /// Export and Erase, under an embedded game.
    Frame {
        /// Whether the site keeps an offline copy of itself.
        offline: bool,
    },
    /// An annotated game.
    Replay(ReplayOptions),
    /// An example to play through.
    Walkthrough(WalkthroughOptions),
    /// An analysis board.
    Analysis(AnalysisOptions),
    /// My games.
    Archive(PageUrls),
    /// My games, on a site that has a relay.
    Live(LiveOptions),
    /// A count of the puzzles or lessons that are done.
    Progress(ProgressOptions),
    /// The trainer, which offers one puzzle after another.
    Trainer(BankOptions),
    /// The puzzle of the day.
    Daily(BankOptions),
    /// Puzzles to print.
    Worksheet(BankOptions),
}

/// A wasm file that a page can load. Each bundle has all the widgets of the bundles before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bundle {
    /// The game, and the panel under an embedded game.
    Game,
    /// Every widget but live games.
    Widgets,
    /// Live games too, with their cipher and their connection.
    Live,
}

impl WidgetSpec {
    /// Returns the smallest bundle that has this widget.
    pub fn bundle(&self) -> Bundle {
        match self {
            Self::Game(_) | Self::Frame { .. } => Bundle::Game,
            Self::Live(_) => Bundle::Live,
            _ => Bundle::Widgets,
        }
    }

    /// Renders the markup that the page shows until the wasm has loaded. `id` must be unique on the
    /// page.
    pub fn to_html(self, id: &str) -> String {
        let json = serde_json::to_string(&self).unwrap_or_default();
        match self {
            Self::Game(options) => root(Some(Play::new(id, *options)), id, &json),
            Self::Puzzle(options) => root(Some(Puzzle::new(id, options)), id, &json),
            Self::Data { offline } => root(Some(DataPanel::<true>::new(offline)), id, &json),
            Self::Frame { offline } => root(Some(DataPanel::<false>::new(offline)), id, &json),
            Self::Replay(options) => root(Replay::new(options), id, &json),
            Self::Walkthrough(options) => root(Walkthrough::new(id, options), id, &json),
            Self::Analysis(options) => root(Analysis::new(id, options), id, &json),
            Self::Archive(page_urls) => root(Some(Archive::new(id, page_urls)), id, &json),
            Self::Live(options) => root(Some(LiveArchive::new(id, options)), id, &json),
            Self::Progress(options) => root(Some(Progress::new(options)), id, &json),
            Self::Trainer(options) => root(Trainer::new(id, options), id, &json),
            Self::Daily(options) => root(Daily::new(id, options), id, &json),
            Self::Worksheet(options) => root(Worksheet::new(options), id, &json),
        }
    }
}

fn root(widget: Option<impl Widget>, id: &str, json: &str) -> String {
    let root = widget.map(|widget| widget.view().attr("id", id).attr("data-widget", json));
    root.map(|root| root.to_string()).unwrap_or_default()
}

impl Bundle {
    /// Returns whether this bundle's widgets can use the message `id`.
    pub(super) fn uses_message(self, id: &str) -> bool {
        match id.split('-').next() {
            Some("page" | "theme") => false,
            Some(
                "puzzle" | "picture" | "tree" | "replay" | "progress" | "analysis" | "editor"
                | "golem" | "archive" | "post" | "nimstring" | "drill" | "trainer" | "daily"
                | "worksheet" | "walkthrough",
            ) => self >= Self::Widgets,
            Some("live") => self == Self::Live,
            _ => true,
        }
    }
}
