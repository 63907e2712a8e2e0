//! The options of a `game` block, and their serialised form, which the generator passes to the
//! browser.

use engine::coach::Lesson;
use engine::rules::Record;
use serde::{Deserialize, Serialize};

use super::PageUrls;
use crate::session::{Game, Identity, Names, Setup};
use crate::storage::{read_setup, write_setup};

/// The options of a `game` block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "SerializedOptions", try_from = "SerializedOptions")]
pub struct GameOptions {
    /// The name of this block's own slot in storage, or `None` to use the visitor's main game and
    /// settings.
    pub save: Option<String>,
    /// The block's position among the page's games, counted from 1, which links refer to.
    pub board: usize,
    /// The pages that the widget links to.
    pub places: PageUrls,
    /// The setup of the first game.
    pub(crate) setup: Setup,
    pub(crate) names: Names,
    /// The position that new games start from, as long as their setup has the same starting board.
    pub(crate) position: Option<Box<Record>>,
    pub(crate) has_hints: bool,
    pub(crate) lessons: Vec<LessonPage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonPage {
    pub lesson: Lesson,
    pub title: String,
    /// The page's URL, relative to the site's root.
    pub url: String,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            save: None,
            board: 1,
            places: PageUrls::default(),
            setup: Setup::default(),
            names: Names::default(),
            position: None,
            has_hints: true,
            lessons: Vec::new(),
        }
    }
}

impl GameOptions {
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

/// `GameOptions` in the form that is written to the page's `data-widget` attribute.
#[derive(Serialize, Deserialize)]
struct SerializedOptions {
    board: usize,
    hints: bool,
    /// Each page's slug, title and URL.
    lessons: Vec<Vec<String>>,
    names: Vec<String>,
    places: PageUrls,
    position: Option<String>,
    save: Option<String>,
    setup: String,
}

impl From<GameOptions> for SerializedOptions {
    fn from(options: GameOptions) -> Self {
        let lessons = options.lessons.into_iter();
        Self {
            board: options.board,
            hints: options.has_hints,
            lessons: lessons
                .map(|page| vec![page.lesson.slug().to_owned(), page.title, page.url])
                .collect(),
            names: options.names.list().to_vec(),
            places: options.places,
            position: options.position.as_deref().map(Record::to_string),
            save: options.save,
            setup: write_setup(options.setup, &options.setup.start()),
        }
    }
}

impl TryFrom<SerializedOptions> for GameOptions {
    type Error = &'static str;

    fn try_from(serialized: SerializedOptions) -> Result<Self, Self::Error> {
        let page = |fields: Vec<String>| {
            let [slug, title, url] = fields.try_into().ok()?;
            let lesson = Lesson::ALL.into_iter().find(|own| own.slug() == slug)?;
            Some(LessonPage { lesson, title, url })
        };
        let position = serialized.position.as_deref().map(Record::from_notation);
        Ok(Self {
            lessons: serialized.lessons.into_iter().filter_map(page).collect(),
            position: position.transpose().or(Err("no position"))?.map(Box::new),
            setup: read_setup(&serialized.setup).ok_or("no setup")?,
            names: Names::from_list(serialized.names).ok_or("no names")?,
            save: serialized.save,
            board: serialized.board,
            places: serialized.places,
            has_hints: serialized.hints,
        })
    }
}
