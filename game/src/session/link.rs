//! Position links: `#position=4x4,a1b1,b2b3&mode=friend&starts=teal&board=2`.

use super::{Game, Mode, Setup, Side};
use crate::rules::{NotationError, Position, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{0}")]
    Position(#[from] NotationError),
    #[error("“{0}” is not a setting")]
    Setting(String),
}

/// The fragment, without its `#`, for `game` on the page's `board`th board.
pub fn write(game: &Game, board: usize) -> String {
    let mut fragment = format!("position={}", game.position()).replace(' ', ",");
    if game.setup().mode == Mode::Friend {
        fragment += "&mode=friend";
    }
    if game.setup().starts == Side::Teal {
        fragment += "&starts=teal";
    }
    if board > 1 {
        fragment += &format!("&board={board}");
    }
    fragment
}

/// Which board a fragment is for, counted from 1. `None` if it is not a position link.
pub fn board(fragment: &str) -> Option<usize> {
    let mut parts = fragment.strip_prefix("position=")?.split('&');
    Some(parts.find_map(|part| part.strip_prefix("board=")?.parse().ok()).unwrap_or(1))
}

/// The linked game, at the level in `settings`. Against the computer, the visitor has the next line.
pub fn read(fragment: &str, settings: Setup) -> Result<Game, LinkError> {
    let mut parts = fragment.split('&');
    let position: Position =
        parts.next().unwrap_or("").trim_start_matches("position=").replace('+', " ").parse()?;
    let mut setup = Setup { mode: Mode::Computer, starts: Side::Purple, ..settings };
    for part in parts {
        match part.split_once('=') {
            Some(("mode", "friend")) => setup.mode = Mode::Friend,
            Some(("starts", "teal")) => setup.starts = Side::Teal,
            Some(("mode", "computer") | ("starts", "purple")) => {}
            Some(("mode" | "starts", _)) => return Err(LinkError::Setting(excerpt(part))),
            // Chat apps append parts of their own.
            _ => {}
        }
    }
    if setup.mode == Mode::Computer && !position.is_over() {
        setup.starts = Side::Purple.starter_when(position.turn());
    }
    Ok(Game::from_position(setup, position))
}
