//! Position links: `#position=4x4,a1b1,b2b3&mode=friend&starts=teal&board=2`.

use super::{Mode, Pen, Setup};
use crate::catalogue::say;
use crate::rules::{NotationError, Position, Record, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{0}")]
    Position(#[from] NotationError),
    #[error("{}", say!(FaultNotASetting, text = .0))]
    Setting(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub position: Position,
    pub setup: Setup,
}

impl Link {
    /// The same for every way of writing the link, and at every level.
    pub fn plain(&self) -> String {
        write(self.position.record(), self.setup, 1)
    }
}

/// The fragment, without its `#`, for a game on the page's `board`th board.
pub fn write(record: &Record, setup: Setup, board: usize) -> String {
    let mut fragment = format!("position={record}").replace(' ', ",");
    if setup.mode == Mode::Friend {
        fragment += "&mode=friend";
    }
    if setup.starts == Pen::Teal {
        fragment += "&starts=teal";
    }
    if board > 1 {
        fragment += &format!("&board={board}");
    }
    fragment
}

/// In a chat, the punctuation after a link becomes part of it.
fn parts(fragment: &str) -> impl Iterator<Item = &str> {
    fragment
        .trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '=')
        .split('&')
}

/// Which board a fragment is for, counted from 1. `None` if it is not a position link.
pub fn board(fragment: &str) -> Option<usize> {
    let mut parts = parts(fragment.strip_prefix("position=")?);
    Some(
        parts
            .find_map(|part| part.strip_prefix("board=")?.parse().ok())
            .unwrap_or(1),
    )
}

/// The link, at the level in `settings`. Against the computer, the visitor has the next line.
pub fn read(fragment: &str, settings: Setup) -> Result<Link, LinkError> {
    let mut parts = parts(fragment);
    let notation = parts
        .next()
        .unwrap_or("")
        .trim_start_matches("position=")
        .replace('+', " ");
    let position = Position::from_notation(&notation)?;
    let mut setup = Setup {
        size: position.size(),
        mode: Mode::Computer,
        starts: Pen::Purple,
        ..settings
    };
    for part in parts {
        match part.split_once('=') {
            Some(("mode", "friend")) => setup.mode = Mode::Friend,
            Some(("starts", "teal")) => setup.starts = Pen::Teal,
            Some(("mode", "computer") | ("starts", "purple")) => {}
            Some(("mode" | "starts", _)) => return Err(LinkError::Setting(excerpt(part))),
            // Chat apps append parts of their own.
            _ => {}
        }
    }
    if setup.mode == Mode::Computer && !position.is_over() {
        setup.starts = Pen::starting_if_purple_has(position.state().turn());
    }
    Ok(Link { position, setup })
}
