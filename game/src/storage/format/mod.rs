//! Converts each kind of item to and from its stored text, in the current version and earlier ones.
//!
//! `envelope` has the [`Item`] trait and the JSON wrapper that carries a version. `game`,
//! `settings`, `study`, `attempts` and `simple` implement the trait, and `version_1` reads the
//! games, results and settings of storage version 1.

pub mod attempts;
mod envelope;
mod game;
pub mod settings;
mod simple;
pub mod study;
pub mod version_1;

pub use self::envelope::Item;
use self::settings::SoundSetting;
pub use self::simple::{BackupSize, Slot, Solved};
use self::version_1::{Save, read_result};
use super::Kind;
use crate::session::{Game, Names, Setup};

/// Returns whether this code can read the item `name`. Studies, attempts and saved mistakes are
/// only checked for having the right number of fields.
pub fn is_readable(name: &str, text: &str) -> bool {
    Kind::of(name).is_some_and(|kind| match kind {
        Kind::Settings => Setup::decode(name, text).is_some(),
        Kind::Sound => SoundSetting::decode(name, text).is_some(),
        Kind::Names => Names::decode(name, text).is_some(),
        Kind::Game => Game::decode(name, text).is_some(),
        Kind::Slot => Slot::decode(name, text).is_some(),
        Kind::Solved => Solved::decode(name, text).is_some(),
        Kind::Study => study::fields(text).is_some(),
        Kind::Attempt | Kind::Mistake => attempts::fields(text).is_some(),
        Kind::Version1Save => Save::read(text).is_intact,
        Kind::Version1Result => read_result(text).is_some(),
        Kind::UnreadableCopy | Kind::Consent | Kind::Backup => true,
    })
}

/// Returns the text to store when `new` is written over `old`. Games are merged, and other items
/// are replaced. Returns `None` if `old` would be lost because it cannot be read or merged.
pub fn combine(name: &str, new: &str, old: &str) -> Option<String> {
    if Kind::of(name) == Some(Kind::Game) {
        return Some(
            Game::decode(name, new)?
                .merged(&Game::decode(name, old)?)?
                .encode(),
        );
    }
    is_readable(name, old).then(|| new.to_owned())
}
