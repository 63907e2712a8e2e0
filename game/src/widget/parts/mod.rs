//! What widgets are made of. Each part owns its state, and knows nothing of the widget that holds
//! it.

mod asker;
mod backup;
mod bank;
mod board_control;
mod computer;
pub mod explorer;
mod game_options;
mod hint;
mod places;
mod remarks;
mod review;
mod review_words;
mod saved_game;
mod stored_attempts;

pub use asker::Asker;
pub use backup::{BackupAction, BackupOffer, unreadable_notice};
pub use bank::{Bank, BankOptions};
pub use board_control::{BoardControl, DrawRequest};
pub use computer::{Computer, Next};
pub use game_options::{GameOptions, LessonPage};
pub use hint::Hint;
pub use places::Places;
pub use remarks::{Remarks, not_ready, notice, undo_notice};
pub use review::{ReviewAction, Reviewer, Upshot};
pub use review_words::Commentary;
pub use saved_game::{GameAction, News, SavedGame};
pub use stored_attempts::StoredAttempts;
