use crate::widget::parts::{GameAction, ReviewAction};

/// What the game widget's controls ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Game(GameAction),
    Review(ReviewAction),
    Menu(MenuAction),
    Hint,
    ToggleOverlay,
    FullScreen(bool),
    ListOffers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Toggle,
    /// The visitor has moved on to something else, which keeps the focus.
    Dismiss,
    /// The focus returns to the menu's button.
    Close,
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
