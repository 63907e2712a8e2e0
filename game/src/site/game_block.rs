//! Validates the keys of a `game` block, and turns them into the game widget's options.

use engine::coach::Lesson;
use engine::opponent::Level;
use engine::rules::{Edges, Record, Size};
use serde::{Deserialize, Serialize};

use crate::session::{Controller, Lineup, MAX_NAME_CHARS, Names, Pen, Setup};
use crate::widget::parts::{GameOptions, LessonPage};

/// Who purple plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The computer, at one of its levels.
    Computer,
    /// People at the same screen.
    Friend,
}

/// The keys of a `game` block. Each is `None` if it was left out. `docs/blocks.md` says what they
/// mean.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs)]
pub struct GameBlock {
    pub size: Option<Size>,
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub starts: Option<Pen>,
    pub players: Option<usize>,
    pub names: Option<Vec<String>>,
    pub edges: Option<Edges>,
    pub position: Option<String>,
    pub hints: Option<bool>,
}

/// An invalid key in a `game` block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBlockError {
    /// The key that the error should point at.
    pub key: &'static str,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub fix: &'static str,
}

fn key_error<T>(
    key: &'static str,
    message: impl Into<String>,
    fix: &'static str,
) -> Result<T, GameBlockError> {
    let message = message.into();
    Err(GameBlockError { key, message, fix })
}

impl GameBlock {
    /// Returns the widget's options. They are for the visitor's own board, as the first game on its
    /// page and with no lessons, so the caller changes those fields if it needs to.
    ///
    /// # Errors
    ///
    /// Fails if a key is out of range or conflicts with another key.
    pub fn options(&self) -> Result<GameOptions, GameBlockError> {
        let position = self.position.as_deref().map(read_position).transpose()?;
        let mut setup = match &position {
            Some(record) => self.setup_for(record)?,
            None => self.empty_setup()?,
        };
        setup.lineup = self.assign_controllers(setup.lineup, position.as_ref())?;
        setup.level = self.level.unwrap_or(setup.level);
        if setup.fitted().level != setup.level {
            let message = format!(
                "{} plays only in a game of two",
                super::level_name(setup.level)
            );
            return key_error("level", message, "write level = \"hard\", or a lower one");
        }
        Ok(GameOptions {
            names: read_names(self.names.as_deref().unwrap_or_default(), setup.lineup)?,
            has_hints: self.hints.unwrap_or(true),
            setup,
            position: position.map(Box::new),
            ..GameOptions::default()
        })
    }

    /// Returns text made from everything that distinguishes this block's game from another block's.
    /// The name of the block's slot is derived from it, so the text must not change for any
    /// combination of keys that is already valid.
    pub fn identity(&self, page: &str) -> String {
        let default = Setup::default();
        let mut identity = serde_json::json!([
            page,
            self.size.unwrap_or(default.size),
            self.mode.unwrap_or(Mode::Computer),
            self.level.unwrap_or(default.level),
            self.starts.unwrap_or_default(),
        ])
        .to_string();
        let later_keys = (self.players, &self.names, self.edges, &self.position);
        if later_keys != (None, &None, None, &None) {
            identity += &serde_json::json!([later_keys, self.mode]).to_string();
        }
        identity
    }

    fn empty_setup(&self) -> Result<Setup, GameBlockError> {
        let default = Setup::default();
        let named = self.names.as_ref().map_or(0, Vec::len);
        let players = self.players.unwrap_or(named.clamp(2, Pen::ALL.len()));
        let setup = Setup {
            size: self.size.unwrap_or(default.size),
            edges: self.edges.unwrap_or_default(),
            lineup: default.lineup.for_players(players),
            ..default
        };
        if setup.lineup.players() != players {
            let message = format!("a game has 2 to 4 players, not {players}");
            return key_error("players", message, "write players = 3");
        }
        if !setup.edges.fits(setup.size) {
            let message = "a Swedish 1x1 board has no line left to draw";
            return key_error("edges", message, "use a larger size, or other edges");
        }
        Ok(setup)
    }

    fn setup_for(&self, position: &Record) -> Result<Setup, GameBlockError> {
        let setup = Setup::default().on(position.start());
        let agreements = [
            ("size", self.size.is_none_or(|size| size == setup.size)),
            ("edges", self.edges.is_none_or(|edges| edges == setup.edges)),
            (
                "players",
                self.players
                    .is_none_or(|players| players == setup.lineup.players()),
            ),
        ];
        match agreements.into_iter().find(|&(_, agrees)| !agrees) {
            Some((key, _)) => key_error(
                key,
                format!("`{key}` is not what `position` says"),
                "leave it out, and say it in the position, such as \"5x5 3p swedish b2c2\"",
            ),
            None => Ok(setup),
        }
    }

    /// Decides which players are people and who starts. Unless `mode` says otherwise, the players
    /// who have names are people.
    fn assign_controllers(
        &self,
        lineup: Lineup,
        position: Option<&Record>,
    ) -> Result<Lineup, GameBlockError> {
        let people = match self.mode {
            Some(Mode::Computer) => 1,
            Some(Mode::Friend) => lineup.players(),
            None => self.names.as_ref().map_or(1, Vec::len),
        };
        let lineup = lineup
            .pens()
            .take(people)
            .fold(lineup, |lineup, pen| lineup.with(pen, Controller::Here));
        match (self.starts, position) {
            (Some(pen), _) if !lineup.has(pen) => {
                let message = format!("a game of {} has no {} player", lineup.players(), pen.key());
                key_error("starts", message, "add players, or let another start")
            }
            (Some(pen), _) => Ok(lineup.started_by(pen)),
            (None, Some(record)) if lineup.visitor().is_some() => {
                Ok(lineup.with_purple_at(record.state().turn()))
            }
            (None, _) => Ok(lineup),
        }
    }
}

/// Validates a block's `names`, which are in the order of the players' colours.
pub(super) fn read_names(written: &[String], lineup: Lineup) -> Result<Names, GameBlockError> {
    if written.len() > lineup.players() {
        let message = format!(
            "there are {} names for {} players",
            written.len(),
            lineup.players()
        );
        return key_error(
            "names",
            message,
            "give each of two to four players one name at most",
        );
    }
    let mut names = Names::default();
    for (pen, name) in lineup.pens().zip(written) {
        if name.trim().chars().count() > MAX_NAME_CHARS {
            let message = format!(
                "name {} has more than {MAX_NAME_CHARS} characters",
                pen.number()
            );
            return key_error("names", message, "shorten it: a first name is enough");
        }
        names.set(pen, lineup.controller(pen), name);
    }
    Ok(names)
}

fn read_position(text: &str) -> Result<Record, GameBlockError> {
    match text.parse::<Record>() {
        Ok(record) if record.state().is_over() => key_error(
            "position",
            "this game is over",
            "leave some lines to draw, or show it in a `board` block",
        ),
        Ok(record) => Ok(record),
        Err(error) => key_error(
            "position",
            error.to_string(),
            "write it as \"3x3 a1b1 b2b3\"",
        ),
    }
}

impl GameOptions {
    /// Lets the end of a game link to lessons. `find` takes the name of a page in `content/learn`,
    /// and returns the page's title and its URL from the site's root.
    pub fn link_lessons(&mut self, find: impl Fn(&str) -> Option<(String, String)>) {
        let page = |lesson: Lesson| {
            let (title, url) = find(lesson.slug())?;
            Some(LessonPage { lesson, title, url })
        };
        self.lessons = Lesson::ALL.into_iter().filter_map(page).collect();
    }
}
