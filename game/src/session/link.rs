//! Reads and writes position links, which open a position on a board:
//! `#position=4x4,a1b1,b2b3&mode=friend&starts=teal&board=2`.

use engine::rules::{NotationError, Record, excerpt};

use super::{Controller, Lineup, Pen, Setup};
use crate::catalogue::{Localize, say};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", .0.localized())]
    Position(#[from] NotationError),
    #[error("{}", say!(FaultNotASetting, text = .0))]
    Setting(String),
}

/// The contents of a position link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub record: Record,
    pub setup: Setup,
}

impl Link {
    /// Returns a fragment that is the same however the link was written, and at every level.
    pub fn plain(&self) -> String {
        write(&self.record, self.setup, 1)
    }
}

/// Returns the fragment, without the `#`, that opens `record`. `board` says which of the page's
/// boards opens it, counted from 1.
pub fn write(record: &Record, setup: Setup, board: usize) -> String {
    let mut fragment = format!("position={record}").replace(' ', ",");
    let lineup = setup.lineup;
    if lineup.visitor().is_none() {
        fragment += "&mode=friend";
        for pen in lineup.pens() {
            if lineup.controller(pen) == Controller::Computer {
                fragment += &format!("&cpu={}", pen.key());
            }
        }
    }
    if lineup.starts() != Pen::Purple {
        fragment += &format!("&starts={}", lineup.starts().key());
    }
    if board > 1 {
        fragment += &format!("&board={board}");
    }
    fragment
}

/// The suffix that makes a link to a finished game open its review at once.
pub const REVIEW: &str = "&review";

/// Splits a fragment at each `&`. Trailing punctuation is dropped, because chat apps include the
/// punctuation that follows a link in the link.
pub fn parts(fragment: &str) -> impl Iterator<Item = &str> {
    fragment
        .trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '=')
        .split('&')
}

/// Returns which of the page's boards a fragment is for, counted from 1, or `None` if the fragment
/// is not a position link.
pub fn board(fragment: &str) -> Option<usize> {
    let mut parts = parts(fragment.strip_prefix("position=")?);
    Some(
        parts
            .find_map(|part| part.strip_prefix("board=")?.parse().ok())
            .unwrap_or(1),
    )
}

/// Parses a position link, and takes the computer's level from `settings`. Against the computer,
/// the visitor gets the seat that is to move.
pub fn read(fragment: &str, settings: Setup) -> Result<Link, LinkError> {
    let (record, mut lineup) = read_as_written(fragment)?;
    let state = record.state();
    if lineup.visitor().is_some() && !state.is_over() {
        lineup = lineup.with_purple_at(state.turn());
    }
    let setup = Setup { lineup, ..settings }.on(state);
    Ok(Link { record, setup })
}

/// Parses a position link, and keeps the players in the colours that the sender saw.
pub fn read_as_written(fragment: &str) -> Result<(Record, Lineup), LinkError> {
    let mut parts = parts(fragment);
    let notation = parts
        .next()
        .unwrap_or("")
        .trim_start_matches("position=")
        .replace('+', " ");
    let record = Record::from_notation(&notation)?;
    let lineup = read_lineup(parts, record.state().seats().values().len())?;
    Ok((record, lineup))
}

fn read_lineup<'a>(
    parts: impl Iterator<Item = &'a str>,
    players: usize,
) -> Result<Lineup, LinkError> {
    let mut lineup = Lineup::of_two(Controller::Here, Pen::Purple).for_players(players);
    let mut has_friends = false;
    for part in parts {
        let (key, value) = part.split_once('=').unwrap_or_default();
        let pen = Pen::from_key(value).filter(|&pen| lineup.has(pen));
        match (key, value, pen) {
            ("mode", "friend", _) => has_friends = true,
            ("mode", "computer", _) => {}
            ("starts", _, Some(pen)) => lineup = lineup.started_by(pen),
            ("cpu", _, Some(pen)) if pen != Pen::Purple => {
                lineup = lineup.with(pen, Controller::Computer);
            }
            ("mode" | "starts" | "cpu", ..) => return Err(LinkError::Setting(excerpt(part))),
            // Unknown parts are ignored, because chat apps append their own.
            _ => {}
        }
    }
    Ok(if has_friends {
        lineup
    } else {
        lineup.against(Controller::Computer)
    })
}
