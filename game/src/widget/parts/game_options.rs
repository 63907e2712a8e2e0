//! What a `game` block sets, and how that crosses from the generator to the browser.

use super::Places;
use crate::coach::Lesson;
use crate::json::Value;
use crate::rules::Record;
use crate::session::{Game, Identity, Names, Setup};
use crate::storage::read_setup;

/// What a `game` block sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOptions {
    /// Names this block's own saved game. `None` for the visitor's own game and settings.
    pub save: Option<String>,
    /// Its place among the page's games, from 1, for links.
    pub board: usize,
    /// The pages that it links to.
    pub places: Places,
    /// For its first game.
    pub(crate) setup: Setup,
    pub(crate) names: Names,
    /// Where its games begin, as long as they are on that board.
    pub(crate) position: Option<Box<Record>>,
    pub(crate) has_hints: bool,
    pub(crate) lessons: Vec<LessonPage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonPage {
    pub lesson: Lesson,
    pub title: String,
    /// From the site's root.
    pub url: String,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            save: None,
            board: 1,
            places: Places::default(),
            setup: Setup::default(),
            names: Names::default(),
            position: None,
            has_hints: true,
            lessons: Vec::new(),
        }
    }
}

impl GameOptions {
    pub(crate) fn read(written: &Value) -> Option<Self> {
        let [save, board, places, setup, names, position, hints, pages] = written.fields([
            "save", "board", "places", "setup", "names", "position", "hints", "lessons",
        ])?;
        let mut lessons = Vec::new();
        for lesson in Lesson::ALL {
            if let Some(page) = pages.get(lesson.slug()) {
                let [title, url] = page.texts()?.try_into().ok()?;
                lessons.push(LessonPage { lesson, title, url });
            }
        }
        Some(Self {
            save: save.text().map(str::to_owned),
            board: board.number()?,
            places: Places::read(places)?,
            setup: read_setup(setup.text()?)?,
            names: Names::from_list(names.texts()?)?,
            position: position
                .text()
                .map(Record::from_notation)
                .transpose()
                .ok()?
                .map(Box::new),
            has_hints: hints.flag()?,
            lessons,
        })
    }

    pub(super) fn new_game(&self, identity: Identity, setup: Setup) -> Game {
        let position = self
            .position
            .as_deref()
            .cloned()
            .filter(|_| setup.start() == self.setup.start());
        let record = position.unwrap_or_else(|| Record::new(setup.start()));
        Game {
            names: self.names.clone(),
            ..Game::from_record(identity, setup, record)
        }
    }
}

#[cfg(any(test, feature = "site"))]
impl serde::Serialize for GameOptions {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lessons: std::collections::BTreeMap<_, _> = self
            .lessons
            .iter()
            .map(|page| (page.lesson.slug(), [&page.title, &page.url]))
            .collect();
        let written = serde_json::json!({
            "save": self.save,
            "board": self.board,
            "places": self.places,
            "setup": crate::storage::write_setup(self.setup, &self.setup.start()),
            "names": self.names.list(),
            "position": self.position.as_deref().map(Record::to_string),
            "hints": self.has_hints,
            "lessons": lessons,
        });
        written.serialize(serializer)
    }
}
