//! The components that widgets are built from. Each part owns its state, and knows nothing about
//! the widget that holds it.
//!
//! - Input and output: `board_control`, `explorer` and `announcer`.
//! - The engine: `pending_request`, and on top of it `computer`, `hint`, and `review` with its
//!   `commentary`.
//! - Stored and fetched data: `saved_game`, `stored_attempts`, `backup` and `bank`.
//! - Options from the generator: `game_options` and `page_urls`.

mod announcer;
mod backup;
mod bank;
mod board_control;
mod commentary;
mod computer;
pub mod explorer;
mod game_options;
mod hint;
mod page_urls;
mod pending_request;
mod review;
mod saved_game;
mod stored_attempts;

pub use announcer::{Announcer, loading_message, notice, undo_notice};
pub use backup::{BackupAction, BackupOffer, unreadable_notice};
pub use bank::{Bank, BankOptions};
pub use board_control::{BoardControl, DrawRequest};
pub use commentary::Commentary;
pub use computer::{ComputerTurn, TimerAction};
pub use game_options::{GameOptions, LessonPage};
pub use hint::Hint;
pub use page_urls::PageUrls;
pub use pending_request::PendingRequest;
pub use review::{ReviewAction, ReviewEffect, Reviewer};
pub use saved_game::{GameAction, SavedGame, Update};
pub use stored_attempts::StoredAttempts;
