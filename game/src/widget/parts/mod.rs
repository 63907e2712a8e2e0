//! What widgets are made of. Each part owns its state, and knows nothing of the widget that holds
//! it.

mod announcer;
mod backup;
mod bank;
mod board_control;
mod computer;
pub mod explorer;
mod game_options;
mod hint;
mod pending_request;
mod places;
mod review;
mod review_words;
mod saved_game;
mod stored_attempts;

pub use announcer::{Announcer, not_ready, notice, undo_notice};
pub use backup::{BackupAction, BackupOffer, unreadable_notice};
pub use bank::{Bank, BankOptions};
pub use board_control::{BoardControl, DrawRequest};
pub use computer::{Computer, Next};
pub use game_options::{GameOptions, LessonPage};
pub use hint::Hint;
pub use pending_request::PendingRequest;
pub use places::PageUrls;
pub use review::{ReviewAction, ReviewEffect, Reviewer};
pub use review_words::Commentary;
pub use saved_game::{GameAction, SavedGame, Update};
pub use stored_attempts::StoredAttempts;
