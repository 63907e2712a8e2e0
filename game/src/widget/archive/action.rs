//! The actions of the buttons in the archive's list of games.

use super::filter::StatusFilter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Show(StatusFilter),
    /// Goes to this page of the list, counted from 0.
    GoToPage(usize),
    /// Resumes the game with this index on the page.
    Resume(usize),
    /// Reviews a game. The first index is the game's on the page, and the second is the branch's
    /// within the game.
    Review(usize, usize),
    Delete(usize),
    /// Brings back the game that was last deleted.
    Restore,
}
