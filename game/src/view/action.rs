use crate::session::Setup;

/// What a control asks for when it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewGame,
    Undo,
    Redo,
    ToggleMenu,
    Choose(Setup),
    BringBack,
    FullScreen,
    CopyLink,
    LeaveShared,
    RestartLink,
    ListOffers,
    Hint,
    ToggleOverlay,
    ToggleReview,
    /// Shows the position after so many moves.
    GoToStep(usize),
    ShowMistake(usize),
    TryFromHere,
    Retry,
    ShowSolution,
    Export,
    AskToErase,
    Erase,
    Cancel,
}
