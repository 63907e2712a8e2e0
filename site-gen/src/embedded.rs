//! Gives access to the files that the build script embeds in the binary: the theme, the starter
//! site and the game.

use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

/// Each file's path inside its folder, and its bytes.
type Files = Vec<(&'static str, &'static [u8])>;

static ROOT: Dir<'_> = include_dir!("$OUT_DIR/embedded");

pub static THEME: LazyLock<Files> = LazyLock::new(|| files(ROOT.entries(), "theme/"));
pub static STARTER: LazyLock<Files> = LazyLock::new(|| files(ROOT.entries(), "starter/"));
pub static GAME: LazyLock<Files> = LazyLock::new(|| files(ROOT.entries(), "game/"));

fn files(entries: &'static [DirEntry<'_>], folder: &str) -> Files {
    let within = |entry: &'static DirEntry<'_>| match entry {
        DirEntry::Dir(dir) => files(dir.entries(), folder),
        DirEntry::File(file) => {
            let name = file
                .path()
                .to_str()
                .and_then(|path| path.strip_prefix(folder));
            Vec::from_iter(name.map(|name| (name, file.contents())))
        }
    };
    entries.iter().flat_map(within).collect()
}
