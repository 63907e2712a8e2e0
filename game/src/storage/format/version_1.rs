//! Reads the items of storage version 1. Visitors still have these, so no field here may change.

use engine::opponent::Level;
use engine::rules::{Edges, Line, Position, Record};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::envelope::unwrap;
use crate::session::{
    Category, Controller, Ending, FromVersion1, Game, GameResult, Identity, Lineup, Outcome, Pen,
    Setup,
};

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSetup {
    size: String,
    mode: String,
    level: String,
    starts: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredResult {
    size: String,
    level: String,
    outcome: String,
    elapsed_ms: u32,
    assisted: bool,
    ended_at: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    setup: StoredSetup,
    position: String,
    given: usize,
    /// The undone lines. The next line to redo comes last.
    undone: Vec<String>,
    elapsed_ms: u32,
    assisted: bool,
    ended: bool,
}

/// A `game` item. Its two games stay as raw JSON, so that each can be parsed separately.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSave<'a> {
    #[serde(borrow)]
    game: &'a RawValue,
    previous: &'a RawValue,
    link: Option<String>,
}

pub fn read_settings(text: &str) -> Option<Setup> {
    read_setup(&unwrap(text, VERSION)?)
}

fn read_setup(stored: &StoredSetup) -> Option<Setup> {
    let opponent = match stored.mode.as_str() {
        "computer" => Controller::Computer,
        "friend" => Controller::Here,
        _ => return None,
    };
    let starts = Pen::from_key(&stored.starts).filter(|pen| pen.number() <= 2)?;
    Some(Setup {
        size: stored.size.parse().ok()?,
        edges: Edges::Open,
        level: Level::from_key(&stored.level)?,
        lineup: Lineup::of_two(opponent, starts),
    })
}

pub fn read_result(text: &str) -> Option<GameResult> {
    let stored: StoredResult = unwrap(text, VERSION)?;
    let outcome = match stored.outcome.as_str() {
        "won" => Outcome::Won,
        "drawn" => Outcome::Drawn,
        "lost" => Outcome::Lost,
        _ => return None,
    };
    Some(GameResult {
        category: Category {
            size: stored.size.parse().ok()?,
            edges: Edges::Open,
            level: Level::from_key(&stored.level)?,
        },
        outcome,
        elapsed_ms: stored.elapsed_ms,
        assisted: stored.assisted,
        ended_at: stored.ended_at,
    })
}

/// Converts a stored game, and leaves its identity empty. Returns `None` if the game is damaged or
/// its fields contradict each other.
fn read_game(json: &RawValue) -> Option<Game> {
    let StoredGame {
        setup,
        position,
        given,
        undone,
        elapsed_ms,
        assisted,
        ended,
    } = serde_json::from_str(json.get()).ok()?;
    let setup = read_setup(&setup)?;
    let position = Position::from_notation(&position).ok()?;
    let undone = undone.iter().rev().map(|line| line.parse().ok());
    let undone: Vec<Line> = undone.collect::<Option<_>>()?;
    let start = *position.record().start();
    let lines = [position.record().lines(), undone.clone()].concat();
    let end = *Record::replay(start, &lines).ok()?.state();
    if start != setup.start() || given > position.moves().len() {
        return None;
    }
    Some(Game {
        preset_moves: given,
        imported_moves: given,
        undone,
        revision: lines.len() as u32,
        elapsed_ms,
        assisted,
        ending: end.is_over().then_some(Ending {
            at: 0,
            scores: end.scores(),
            elapsed_ms,
            assisted,
        }),
        from_version_1: Some(FromVersion1 {
            lines,
            is_counted: ended,
        }),
        ..Game::from_record(Identity::default(), setup, position.record().clone())
    })
}

/// A board's game and the game that it replaced. If one of them is damaged, the other is still
/// read.
#[derive(Default)]
pub struct Save {
    pub game: Option<Game>,
    pub previous: Option<Game>,
    /// The fragment of the position link that opened the game, if any.
    pub link: Option<String>,
    /// Whether every game in the item could be read.
    pub is_intact: bool,
}

impl Save {
    pub fn read(text: &str) -> Self {
        let Some(stored) = unwrap::<StoredSave>(text, VERSION) else {
            return Self::default();
        };
        let (game, previous) = (read_game(stored.game), read_game(stored.previous));
        Self {
            is_intact: game.is_some() && (previous.is_some() || stored.previous.get() == "null"),
            game,
            previous,
            link: stored.link,
        }
    }
}
