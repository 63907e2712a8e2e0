use serde::Serialize;

use crate::catalogue::{ENGLISH, IDS};
use crate::view::Element;
use crate::widget::Widget;
use crate::widget::data::DataPanel;
use crate::widget::parts::GameOptions;
use crate::widget::play::Play;
use crate::widget::puzzle::{Puzzle, PuzzleOptions};

/// What the generator tells the browser about a widget, in its `data-widget` attribute.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Blueprint {
    /// A game to play.
    Game(GameOptions),
    /// A puzzle to solve.
    Puzzle(PuzzleOptions),
    /// Export, Import and Erase.
    Data,
}

/// A wasm that pages load. Each has all the widgets of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bundle {
    /// The game alone. It fetches the engine when it needs it.
    Game,
    /// Every widget, and the engine.
    Study,
}

impl Blueprint {
    /// The smallest that has this widget.
    pub fn bundle(&self) -> Bundle {
        if matches!(self, Self::Game(_)) {
            Bundle::Game
        } else {
            Bundle::Study
        }
    }

    /// The markup that stands until the wasm arrives. `id` must be unique on its page.
    pub fn to_html(self, id: &str) -> String {
        let json = serde_json::to_string(&self).unwrap_or_default();
        match self {
            Self::Game(options) => root(Play::new(id, options).view(), id, &json),
            Self::Puzzle(options) => root(Puzzle::new(id, options).view(), id, &json),
            Self::Data => root(DataPanel::default().view(), id, &json),
        }
    }
}

fn root<A>(view: Element<A>, id: &str, json: &str) -> String {
    view.attr("id", id).attr("data-widget", json).to_string()
}

impl Bundle {
    /// The table of messages that goes with it. Those that it never says are left empty.
    pub fn words(self) -> String {
        let mut lines = ENGLISH.lines();
        let mut table = format!("{}\n", lines.next().unwrap_or_default());
        for (id, message) in IDS.iter().zip(lines) {
            table.extend([if self.says(id) { message } else { "" }, "\n"]);
        }
        table
    }

    fn says(self, id: &str) -> bool {
        match id.split('-').next() {
            Some("page" | "theme") => false,
            Some("puzzle" | "data" | "picture") => self == Self::Study,
            _ => true,
        }
    }
}
