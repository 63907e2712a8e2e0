//! Lists the files in one of a site's folders.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::{ListedFile, Selection};
use crate::diagnostic::{Diagnostic, Diagnostics};

const MAX_FOLDER_DEPTH: usize = 32;

#[derive(Default)]
pub struct Listing {
    pub files: Vec<ListedFile>,
    /// The symbolic links, including dangling ones. What they lead to is a source of the site too.
    pub links: Vec<PathBuf>,
    /// The files and folders that do not belong in a site, by their paths from the site's root.
    pub left_out: Vec<String>,
}

/// Lists the files under `root/folder`, in a fixed order. A missing folder has none.
pub fn list(
    root: &Path,
    folder: &str,
    selection: &Selection,
    diagnostics: &mut Diagnostics,
) -> Listing {
    let mut listing = list_by_name(root, folder, selection, diagnostics);
    let private = listing
        .files
        .extract_if(.., |file| selection.leaves_out_by_content(file));
    listing
        .left_out
        .extend(private.map(|file| format!("{folder}/{}", file.name)));
    listing.left_out.sort_unstable();
    listing
}

/// Does the same as [`list`], but goes only by names, and opens no file.
pub fn list_by_name(
    root: &Path,
    folder: &str,
    selection: &Selection,
    diagnostics: &mut Diagnostics,
) -> Listing {
    let (top, mut listing) = (root.join(folder), Listing::default());
    if !top.is_dir() {
        diagnostics.extend(why_not_a_folder(&top).map(|diagnostic| diagnostic.in_file(folder)));
        return listing;
    }
    let display_name = |path: &Path| {
        path.strip_prefix(root)
            .unwrap_or(path)
            .to_string_lossy()
            .replace('\\', "/")
    };
    let walk = WalkDir::new(&top)
        .follow_links(true)
        .min_depth(1)
        .max_depth(MAX_FOLDER_DEPTH + 1);
    let mut walk = walk.into_iter();
    while let Some(entry) = walk.next() {
        // Even an entry that cannot be read may be one to skip: Emacs's lock files are dangling
        // links.
        let path = entry
            .as_ref()
            .map_or_else(walkdir::Error::path, |entry| Some(entry.path()));
        if let Some(path) = path.filter(|path| *path != top) {
            let name: String = display_name(path).nfc().collect();
            let is_junk_file = is_junk_file(path);
            if is_junk_file || selection.leaves_out(&name[folder.len() + 1..]) {
                let is_folder = entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir());
                if is_folder {
                    walk.skip_current_dir();
                }
                listing
                    .left_out
                    .extend((!is_junk_file).then(|| name + if is_folder { "/" } else { "" }));
                continue;
            }
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let link = error
                    .path()
                    .filter(|path| path.is_symlink() && error.loop_ancestor().is_none());
                listing.links.extend(link.map(Path::to_owned));
                let diagnostic = match error.io_error() {
                    Some(cause) if error.loop_ancestor().is_none() => Diagnostic::new(
                        format!("cannot read this: {cause}"),
                        "check its permissions; if it is a symbolic link, check for a loop or a missing target",
                    ),
                    _ => Diagnostic::new("this symbolic link makes a loop", "remove the link"),
                };
                diagnostics.push(diagnostic.in_file(&display_name(error.path().unwrap_or(&top))));
                continue;
            }
        };
        let mut reject = |message: &str, fix| {
            diagnostics.push(Diagnostic::new(message, fix).in_file(&display_name(entry.path())));
        };
        if entry.path_is_symlink() {
            listing.links.push(entry.path().to_owned());
        }
        let name = entry.path().strip_prefix(&top).ok().and_then(Path::to_str);
        match name.map(|name| name.replace(std::path::MAIN_SEPARATOR, "/")) {
            _ if entry.file_type().is_dir() && entry.depth() > MAX_FOLDER_DEPTH => {
                reject(
                    &format!("folders are nested more than {MAX_FOLDER_DEPTH} deep"),
                    "move it nearer the top",
                );
            }
            _ if entry.file_type().is_dir() => {}
            _ if !entry.file_type().is_file() => {
                reject("this is not an ordinary file", "move it out of the site");
            }
            Some(name) if !name.contains(|c: char| c.is_control() || c == '\\') => {
                listing.files.push(ListedFile {
                    name: name.nfc().collect(),
                    path: entry.into_path(),
                });
            }
            _ => reject(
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

/// Returns an error that says why `path` is not a folder, or `None` if there is nothing there.
fn why_not_a_folder(path: &Path) -> Option<Diagnostic> {
    path.symlink_metadata().ok()?;
    Some(match (path.read_link(), path.metadata()) {
        (Ok(target), Err(cause)) => Diagnostic::new(
            format!(
                "this symbolic link to {} leads nowhere: {cause}",
                target.display()
            ),
            "correct the link, or remove it",
        ),
        _ => Diagnostic::new(
            "this is a file where a folder is expected",
            "rename it, or put the folder in its place",
        ),
    })
}

/// Returns whether this is an editor's backup, or a file of a file manager or of version control.
/// Such files are left out with no note.
fn is_junk_file(path: &Path) -> bool {
    const NAMES: [&str; 10] = [
        ".ds_store",
        "thumbs.db",
        "desktop.ini",
        "__macosx",
        ".git",
        ".gitignore",
        ".gitkeep",
        ".gitattributes",
        ".hg",
        ".svn",
    ];
    const STARTS: [&str; 4] = [".#", "._", ".~lock.", "~$"];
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
