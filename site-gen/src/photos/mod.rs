//! Makes pictures cheap to load. Each `<img>` of a file in `content/` gets its size and lazy loading,
//! and a large photo gets smaller versions in `srcset`.
//!
//! `tags` adds the attributes while a page is rendered, from the picture's `header` alone. Once all
//! pages are rendered, `resize` makes the versions that they name. `logo` makes the site's icons.

mod header;
pub mod logo;
mod resize;
pub mod tags;

use std::collections::HashMap;
use std::sync::OnceLock;

use self::header::Header;
use crate::cache::Cache;
use crate::diagnostic::Diagnostic;
use crate::file_content::FileContent;
use crate::source::{CONTENT, ListedFile};

pub const STYLESHEET: &str = "pictures.css";

/// The files that pages can show, by their outputs. A file's header is read when a page first shows
/// it.
pub struct Photos<'a> {
    files: HashMap<&'a str, Photo<'a>>,
    cache: Option<Cache>,
}

struct Photo<'a> {
    file: &'a ListedFile,
    /// `None` for a file that is not in a format that can be resized, such as SVG.
    header: OnceLock<Option<Header>>,
}

impl<'a> Photos<'a> {
    pub fn new(copied: &[&'a ListedFile]) -> Self {
        let entry = |&file: &&'a ListedFile| {
            (
                file.name.as_str(),
                Photo {
                    file,
                    header: OnceLock::new(),
                },
            )
        };
        Self {
            files: copied.iter().map(entry).collect(),
            cache: Cache::of_user("photos"),
        }
    }

    fn header(&self, output: &str) -> Option<&Header> {
        let Photo { file, header } = self.files.get(output)?;
        header.get_or_init(|| Header::read(&file.path)).as_ref()
    }

    /// Returns the outputs of the smaller versions of the picture at `output`.
    pub fn versions_of(&self, output: &str) -> Vec<String> {
        let widths = self
            .header(output)
            .map(Header::version_widths)
            .unwrap_or_default();
        widths
            .into_iter()
            .map(|width| version_output(output, width))
            .collect()
    }

    /// Makes the smaller versions of the picture at `output`, and returns each with its output.
    pub fn resize(&self, output: &str) -> Result<Vec<(String, FileContent)>, Diagnostic> {
        let Some(header) = self.header(output) else {
            return Ok(Vec::new());
        };
        let path = &self.files[output].file.path;
        let versions = header
            .check_size()
            .and_then(|()| resize::versions(path, &header.version_widths(), self.cache.as_ref()))
            .map_err(|diagnostic| diagnostic.in_file(&format!("{CONTENT}/{output}")))?;
        let contents = versions.into_iter().map(FileContent::from);
        Ok(self.versions_of(output).into_iter().zip(contents).collect())
    }
}

/// The name keeps the original's extension, so that `a.png` and `a.jpg` cannot clash.
fn version_output(original: &str, width: u32) -> String {
    format!("resized/{original}.{width}.jpg")
}
