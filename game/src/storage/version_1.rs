//! The stored forms of version 1. Visitors have these, so no field here may change.

use super::items::{Item, unwrap, wrap};
use crate::json::Value;
use crate::opponent::Level;
use crate::rules::{Edges, Line, Position, Record};
use crate::session::{
    Contest, Controller, Ending, FromVersion1, Game, GameResult, Identity, Lineup, Outcome, Pen,
    Setup,
};

const VERSION: u32 = 1;

pub(super) fn read_settings(text: &str) -> Option<Setup> {
    unwrap(text, VERSION, read_setup)
}

fn read_setup(stored: &Value) -> Option<Setup> {
    let [size, mode, level, starts] = stored.fields(["size", "mode", "level", "starts"])?;
    let opponent = match mode.text()? {
        "computer" => Controller::Computer,
        "friend" => Controller::Here,
        _ => return None,
    };
    let starts = match starts.text()? {
        "purple" => Pen::Purple,
        "teal" => Pen::Teal,
        _ => return None,
    };
    Some(Setup {
        size: size.parsed()?,
        edges: Edges::Open,
        level: Level::from_key(level.text()?)?,
        lineup: Lineup::of_two(opponent, starts),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// Milliseconds since 1970.
    pub solved_at: u64,
}

impl Item for Solved {
    fn decode(_: &str, text: &str) -> Option<Self> {
        unwrap(text, VERSION, |stored| {
            Some(Self {
                solved_at: stored.fields(["solved_at"])?[0].number()?,
            })
        })
    }

    fn encode(&self) -> String {
        wrap(&format!(r#"{{"solved_at":{}}}"#, self.solved_at), VERSION)
    }
}

pub(super) fn read_result(text: &str) -> Option<GameResult> {
    unwrap(text, VERSION, |stored| {
        let [size, level, outcome, elapsed_ms, assisted, ended_at] = stored.fields([
            "size",
            "level",
            "outcome",
            "elapsed_ms",
            "assisted",
            "ended_at",
        ])?;
        let outcome = match outcome.text()? {
            "won" => Outcome::Won,
            "drawn" => Outcome::Drawn,
            "lost" => Outcome::Lost,
            _ => return None,
        };
        Some(GameResult {
            contest: Contest {
                size: size.parsed()?,
                edges: Edges::Open,
                level: Level::from_key(level.text()?)?,
            },
            outcome,
            elapsed_ms: elapsed_ms.number()?,
            assisted: assisted.flag()?,
            ended_at: ended_at.number()?,
        })
    })
}

/// With no identity yet. `None` also if its fields disagree.
fn read_game(stored: &Value) -> Option<Game> {
    let [setup, position, given, undone, elapsed_ms, assisted, ended] = stored.fields([
        "setup",
        "position",
        "given",
        "undone",
        "elapsed_ms",
        "assisted",
        "ended",
    ])?;
    let setup = read_setup(setup)?;
    let position = Position::from_notation(position.text()?).ok()?;
    let (given, elapsed_ms, assisted) = (given.number()?, elapsed_ms.number()?, assisted.flag()?);
    // It kept the next line to redo last.
    let undone: Vec<Line> = undone
        .items()?
        .iter()
        .rev()
        .map(Value::parsed)
        .collect::<Option<_>>()?;
    let start = *position.record().start();
    let lines = [position.record().lines(), undone.clone()].concat();
    let end = *Record::replay(start, &lines).ok()?.state();
    if start != setup.start() || given > position.moves().len() {
        return None;
    }
    Some(Game {
        given,
        foreign: given,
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
            is_counted: ended.flag()?,
        }),
        ..Game::from_record(Identity::default(), setup, position.record().clone())
    })
}

/// A board's game and the one before. Damage to one does not cost the other.
#[derive(Default)]
pub(super) struct Save {
    pub game: Option<Game>,
    pub previous: Option<Game>,
    /// The fragment that opened a shared game.
    pub link: Option<String>,
    pub is_whole: bool,
}

impl Save {
    pub fn read(text: &str) -> Self {
        let read = |stored: &Value| {
            let [game, before, link] = stored.fields(["game", "previous", "link"])?;
            let (game, previous) = (read_game(game), read_game(before));
            let is_whole = game.is_some() && (previous.is_some() || before.is_null());
            Some(Self {
                game,
                previous,
                link: link.text().map(str::to_owned),
                is_whole,
            })
        };
        unwrap(text, VERSION, read).unwrap_or_default()
    }
}
