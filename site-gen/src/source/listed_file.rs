//! A file that was found in one of a site's folders.

use std::path::PathBuf;

#[derive(Clone)]
pub struct ListedFile {
    pub path: PathBuf,
    /// The path inside the folder, with `/` as its separator. Accents are composed (NFC), as they
    /// are when typed in a link.
    pub name: String,
}
