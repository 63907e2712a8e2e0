//! The game's own files: its wasm, scripts, words and book.

use game::site::Bundle;

use super::{Files, Unpublished};

/// As the build script made them.
const BUILT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/game.rs"));

/// Some themes name these, so no file of a theme may take their names.
pub const KNOWN_TO_THEMES: [&str; 5] =
    ["game.wasm", "game.js", "book.bin", "worker.js", "loader.js"];

/// What the files of `bundle` are called, before the dot.
pub fn stem(bundle: Bundle) -> &'static str {
    match bundle {
        Bundle::Game => "game",
        Bundle::Study => "study",
    }
}

pub(super) fn files() -> Files {
    let built = BUILT
        .iter()
        .copied()
        .chain([("book.bin", game::site::BOOK)]);
    let mut files: Files = built
        .map(|(name, bytes)| (name.to_owned(), Unpublished::built_in(name, bytes)))
        .collect();
    for bundle in [Bundle::Game, Bundle::Study] {
        files.insert(
            format!("{}.txt", stem(bundle)),
            Unpublished::text(bundle.words()),
        );
    }
    files
}
