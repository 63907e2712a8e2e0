//! The game's own files: its wasm, scripts, styles, words and book.

use game::site::Bundle;

use super::{AssetSource, Files};
use crate::embedded;
use crate::language::Language;

pub const BUNDLES: [Bundle; 2] = [Bundle::Game, Bundle::Widgets];

/// Some themes name these, so no file of a theme may take their names.
pub const RESERVED_NAMES: [&str; 5] =
    ["game.wasm", "game.js", "book.bin", "worker.js", "loader.js"];

/// What the files of `bundle` are called, before the dot.
pub fn stem(bundle: Bundle) -> &'static str {
    match bundle {
        Bundle::Game => "game",
        Bundle::Widgets => "widgets",
    }
}

pub(super) fn files() -> Files {
    let built = embedded::GAME
        .iter()
        .copied()
        .chain([("book.bin", game::site::BOOK)]);
    built
        .map(|(name, bytes)| (name.to_owned(), AssetSource::built_in(name, bytes)))
        .collect()
}

/// The name of the file with what `bundle` says in `language`.
pub fn locale_file_name(bundle: Bundle, language: &Language) -> String {
    match language.is_main() && !language.is_untranslated {
        true => format!("{}.txt", stem(bundle)),
        false => format!("{}.{}.txt", stem(bundle), language.tag.as_str()),
    }
}
