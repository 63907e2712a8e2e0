//! What widgets are made of. Each part owns its state, and knows nothing of the widget that holds
//! it.

mod asker;
mod board_control;
mod computer;
mod hint;
mod remarks;
mod review;
mod review_words;
mod saved_game;

pub use asker::Asker;
pub use board_control::{Attempt, BoardControl};
pub use computer::{Computer, Next};
pub use hint::Hint;
pub use remarks::{Remarks, not_ready, notice};
pub use review::{ReviewAction, Reviewer, Upshot};
pub use saved_game::{GameAction, GameOptions, News, SavedGame};
