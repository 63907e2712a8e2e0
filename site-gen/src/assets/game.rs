//! The game's own assets: its wasm, scripts, styles, locale files, opening book and model.

use game::site::Bundle;

use super::{AssetSource, Files};
use crate::embedded;
use crate::language::Language;

/// The bundles that a page can start. A bundle is a wasm file with its JavaScript bindings.
pub const BUNDLES: [Bundle; 3] = [Bundle::Game, Bundle::Widgets, Bundle::Live];

/// Templates can refer to these game files by name, so a theme's own files may not use the names.
pub const RESERVED_NAMES: [&str; 5] =
    ["game.wasm", "game.js", "book.bin", "worker.js", "loader.js"];

/// Returns the name of the bundle's files, without an extension.
pub fn stem(bundle: Bundle) -> &'static str {
    match bundle {
        Bundle::Game => "game",
        Bundle::Widgets => "widgets",
        Bundle::Live => "live",
    }
}

pub(super) fn files() -> Files {
    let built = embedded::GAME.iter().copied().chain([
        ("book.bin", game::site::BOOK),
        ("model.bin", game::site::MODEL),
    ]);
    built
        .map(|(name, bytes)| (name.to_owned(), AssetSource::built_in(name, bytes)))
        .collect()
}

/// Returns the name of the file that holds the bundle's messages in `language`.
pub fn locale_file_name(bundle: Bundle, language: &Language) -> String {
    match language.is_main() && !language.is_untranslated {
        true => format!("{}.txt", stem(bundle)),
        false => format!("{}.{}.txt", stem(bundle), language.tag.as_str()),
    }
}
