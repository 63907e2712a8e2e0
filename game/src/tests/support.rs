//! Small helpers for the tests, along with those of the engine crate.

use engine::opponent::Level;
pub use engine::test_support::*;

use crate::session::{Category, Controller, Lineup, Pen};
use crate::view::geometry::middle;
use crate::widget::Stroke;

/// Returns a tap on the middle of the named line.
pub fn tap_on(text: &str) -> Stroke {
    Stroke::new(middle(line(text)), middle(line(text)))
}

pub fn friends() -> Lineup {
    Lineup::of_two(Controller::Here, Pen::Purple)
}

/// Returns the statistics' category for `level` and for `start`, which is written in notation.
pub fn category(start: &str, level: Level) -> Category {
    let state = *position(start).state();
    Category {
        size: state.size(),
        edges: state.edges(),
        level,
    }
}

pub fn bank_options() -> crate::site::BankOptions {
    crate::site::BankOptions {
        folder: "bank/".to_owned(),
        index: super::browser::BANK.0.clone(),
        glossary: crate::site::Glossary::default(),
    }
}

/// Returns the English table of messages for `bundle`.
pub fn english_table(bundle: crate::site::Bundle) -> String {
    crate::site::Locale::new("en", false).table(bundle)
}

pub fn set_locale(table: &str) {
    use crate::catalogue::{self, MessageTable};
    catalogue::set_locale(MessageTable::new(table, catalogue::english_plural).into());
}
