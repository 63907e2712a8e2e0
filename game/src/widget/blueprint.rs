use serde::Serialize;

use super::{DataPanel, Play, PlayOptions, Puzzle, PuzzleOptions, Widget};
use crate::json::{self, Json};
use crate::storage::read_setup;
use crate::view::Element;

/// What the generator tells the browser about a widget, in its `data-widget` attribute.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Blueprint {
    Game(PlayOptions),
    Puzzle(PuzzleOptions),
    Data,
}

impl Blueprint {
    /// Reads what [`Self::static_markup`] writes.
    pub fn read(text: &str) -> Option<Self> {
        let blueprint = json::parse(text)?;
        if let Some(game) = blueprint.get("game") {
            let [setup, save, board] = game.fields(["setup", "save", "board"])?;
            let save = save.text().map(str::to_owned);
            return Some(Self::Game(PlayOptions { setup: read_setup(setup)?, save, board: board.number()? }));
        }
        let Some(puzzle) = blueprint.get("puzzle") else {
            return (blueprint.text()? == "data").then_some(Self::Data);
        };
        let text = |key| puzzle.get(key)?.text().map(str::to_owned);
        Some(Self::Puzzle(PuzzleOptions {
            id: text("id")?,
            position: puzzle.get("position")?.parsed()?,
            needed: puzzle.get("needed")?.number()?,
            best: puzzle.get("best")?.number()?,
            title: text("title")?,
            tags: text("tags")?,
            prompt: text("prompt")?,
            explanation: text("explanation")?,
        }))
    }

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
