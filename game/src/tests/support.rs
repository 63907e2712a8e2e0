use engine::opponent::Level;
pub use engine::test_support::*;

use crate::session::{Category, Controller, Lineup, Pen};
use crate::view::geometry::middle;
use crate::widget::Stroke;

/// The middle of a line, tapped.
pub fn tap_on(text: &str) -> Stroke {
    Stroke::new(middle(line(text)), middle(line(text)))
}

pub fn friends() -> Lineup {
    Lineup::of_two(Controller::Here, Pen::Purple)
}

/// `start` is in notation.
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
    }
}

/// The English table that goes with `bundle`.
pub fn english_table(bundle: crate::site::Bundle) -> String {
    crate::site::Locale::new("en", false).table(bundle)
}

pub fn set_locale(table: &str) {
    use crate::catalogue::{self, Table};
    catalogue::set_locale(Table::new(table, catalogue::english_plural).into());
}
