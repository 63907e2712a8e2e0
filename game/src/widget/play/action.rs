//! The actions of the game widget and its menu.

use crate::session::Setup;
use crate::widget::parts::{BackupAction, GameAction, ReviewAction};

/// What the game widget's controls ask it to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Game(GameAction),
    Review(ReviewAction),
    Menu(MenuAction),
    Backup(BackupAction),
    Hint,
    ToggleOverlay,
    ToggleSound,
    ToggleZoom,
    FullScreen(bool),
    CloseGameOver,
    ListOffers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Toggle,
    /// Opens the menu at this page, and moves the focus there.
    Show(MenuPage),
    /// Closes the menu without moving the focus, because the visitor has moved on to something
    /// else.
    Dismiss,
    /// Closes the menu, and returns the focus to its button.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Main,
    Boards,
    Players,
}

impl From<Setup> for Action {
    fn from(setup: Setup) -> Self {
        Self::Game(GameAction::Choose(setup))
    }
}

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Self {
        Self::Game(action)
    }
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        Self::Review(action)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}
