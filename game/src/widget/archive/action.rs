//! What the buttons of the list of games do.

use super::filter::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    Show(Standing),
    /// Counted from 0.
    TurnTo(usize),
    /// By its place on the page.
    Resume(usize),
    /// And then by its place among that game's ways.
    Review(usize, usize),
    Delete(usize),
    /// Brings back the game that was last deleted.
    Restore,
}
