//! The game's own files: its wasm, scripts, words and book.

use game::site::Bundle;

use super::{Files, Unpublished};

/// As the build script made them.
const BUILT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/game.rs"));

/// The modules that `loader.js` needs before a widget starts, beside its bundle's.
const MODULES: [&str; 8] = [
    "page.js",
    "bundles.js",
    "engine-client.js",
    "events.js",
    "patch.js",
    "shell.js",
    "storage.js",
    "supply.js",
];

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

/// The files that a page's widgets fetch, and the modules that they import.
pub fn needed_by(bundle: Bundle) -> (Vec<String>, Vec<String>) {
    let own = |extension| format!("{}.{extension}", stem(bundle));
    let modules = MODULES.map(str::to_owned).into_iter().chain([own("js")]);
    (vec![own("wasm"), own("txt")], modules.collect())
}
