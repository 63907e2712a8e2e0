//! All that `site-gen` needs beyond the stable API. It pins this crate's exact version, so this
//! module may change in any release.

mod blueprint;
mod wording;

pub use blueprint::{Blueprint, Bundle};
pub use wording::{level_name, list, theme_words};

pub use crate::catalogue::page_messages as messages;
pub use crate::coach::{Goal, best_score};
pub use crate::opponent::book::FILE as BOOK;
use crate::rules::Position;
use crate::session::link;
pub use crate::session::{Mode, Pen, Setup};
pub use crate::view::Diagram;
pub use crate::widget::parts::GameOptions;
pub use crate::widget::puzzle::PuzzleOptions;
use crate::{Effort, SolveError, Solver, coach, theory};

/// What can be counted on a board without searching.
pub struct Counts {
    /// Of three boxes or more.
    pub long_chains: usize,
    /// Whether opened or not.
    pub loops: usize,
    /// Those that give no box a third side.
    pub safe_lines: usize,
}

impl Counts {
    /// Counts them.
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        Self {
            long_chains: theory::long_chains(board),
            loops: theory::loops(board),
            safe_lines: theory::safe_lines(board).len(),
        }
    }
}

/// Whether the player to move, who can force a value of `target`, has any way to throw that away.
///
/// # Errors
///
/// If that is not proven within `effort`.
pub fn can_be_failed(
    solver: &mut Solver,
    position: &Position,
    target: i8,
    effort: Effort,
) -> Result<bool, SolveError> {
    solver.prove(effort, |solver| {
        coach::can_be_failed(solver, position.board(), target)
    })
}

/// `None` if a page's fragment is not a position link. Otherwise, whether it opens.
pub fn check_link(fragment: &str) -> Option<Result<(), String>> {
    link::board(fragment)?;
    Some(
        link::read(fragment, Setup::default())
            .map(drop)
            .map_err(|error| error.to_string()),
    )
}
