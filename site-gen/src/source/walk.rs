//! Lists the files in one of a site's folders.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::fault::{Fault, Faults};
use crate::route;

const DEEPEST_FOLDER: usize = 32;

pub struct Found {
    pub path: PathBuf,
    /// The path inside the folder, with `/`. Accents are composed, as they are when typed in a
    /// link.
    pub name: String,
}

#[derive(Default)]
pub struct Listing {
    pub files: Vec<Found>,
    /// Symbolic links, even those that lead nowhere yet. What they lead to is a source too.
    pub links: Vec<PathBuf>,
}

/// The files under `root/folder`, in a fixed order. A missing folder has none.
pub fn list(root: &Path, folder: &str, faults: &mut Faults) -> Listing {
    let (top, mut listing) = (root.join(folder), Listing::default());
    if !top.is_dir() {
        faults.extend(why_not_a_folder(&top).map(|fault| fault.in_file(folder)));
        return listing;
    }
    let shown = |path: &Path| {
        path.strip_prefix(root)
            .unwrap_or(path)
            .to_string_lossy()
            .replace('\\', "/")
    };
    let walk = WalkDir::new(&top)
        .follow_links(true)
        .min_depth(1)
        .max_depth(DEEPEST_FOLDER + 1);
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !is_dropping(entry.path()))
    {
        let entry = match entry {
            Ok(entry) => entry,
            // Emacs's lock files are dangling links.
            Err(error) if error.path().is_some_and(is_dropping) => continue,
            Err(error) => {
                let link = error
                    .path()
                    .filter(|path| path.is_symlink() && error.loop_ancestor().is_none());
                listing.links.extend(link.map(Path::to_owned));
                let fault = match error.io_error() {
                    Some(cause) if error.loop_ancestor().is_none() => Fault::new(
                        format!("cannot read this: {cause}"),
                        "check its permissions; if it is a symbolic link, check for a loop or a missing target",
                    ),
                    _ => Fault::new("this symbolic link makes a loop", "remove the link"),
                };
                faults.push(fault.in_file(&shown(error.path().unwrap_or(&top))));
                continue;
            }
        };
        let mut refuse = |message: &str, fix| {
            faults.push(Fault::new(message, fix).in_file(&shown(entry.path())));
        };
        if entry.path_is_symlink() {
            listing.links.push(entry.path().to_owned());
        }
        let name = entry.path().strip_prefix(&top).ok().and_then(Path::to_str);
        match name.map(|name| name.replace(std::path::MAIN_SEPARATOR, "/")) {
            _ if entry.file_type().is_dir() && entry.depth() > DEEPEST_FOLDER => {
                refuse(
                    &format!("folders are nested more than {DEEPEST_FOLDER} deep"),
                    "move it nearer the top",
                );
            }
            _ if entry.file_type().is_dir() => {}
            Some(name) if is_hidden_page(&name) => {}
            _ if !entry.file_type().is_file() => {
                refuse("this is not an ordinary file", "move it out of the site");
            }
            Some(name) if !name.contains(|c: char| c.is_control() || c == '\\') => {
                listing.files.push(Found {
                    name: name.nfc().collect(),
                    path: entry.into_path(),
                });
            }
            _ => refuse(
                "this name cannot be part of a URL",
                "rename it in UTF-8, with no backslash or control character",
            ),
        }
    }
    listing
        .files
        .sort_unstable_by(|one, other| (&one.name, &one.path).cmp(&(&other.name, &other.path)));
    listing
}

/// `None` if there is nothing at `path`.
fn why_not_a_folder(path: &Path) -> Option<Fault> {
    path.symlink_metadata().ok()?;
    Some(match (path.read_link(), path.metadata()) {
        (Ok(target), Err(cause)) => Fault::new(
            format!(
                "this symbolic link to {} leads nowhere: {cause}",
                target.display()
            ),
            "correct the link, or remove it",
        ),
        _ => Fault::new(
            "this is a file where a folder is expected",
            "rename it, or put the folder in its place",
        ),
    })
}

/// Markdown that is hidden, or in a hidden folder, is taken for a draft.
fn is_hidden_page(name: &str) -> bool {
    route::markdown_stem(name).is_some() && name.split('/').any(|part| part.starts_with('.'))
}

/// What editors, file managers and version control leave behind, and hidden files that are surely
/// private.
fn is_dropping(path: &Path) -> bool {
    const NAMES: [&str; 15] = [
        ".ds_store",
        "thumbs.db",
        "desktop.ini",
        "__macosx",
        ".git",
        ".gitignore",
        ".gitkeep",
        ".gitattributes",
        ".idea",
        ".vscode",
        ".obsidian",
        ".trash",
        ".hg",
        ".svn",
        ".env",
    ];
    const STARTS: [&str; 5] = [".env.", ".#", "._", ".~lock.", "~$"];
    const ENDS: [&str; 9] = [
        "~",
        ".swp",
        ".swo",
        ".swx",
        ".bak",
        ".orig",
        ".rej",
        ".tmp",
        ".kate-swp",
    ];
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    NAMES.contains(&name.as_str())
        || STARTS.iter().any(|start| name.starts_with(start))
        || ENDS.iter().any(|end| name.ends_with(end))
        || name.starts_with('#') && name.ends_with('#')
}
