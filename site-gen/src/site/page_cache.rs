//! Lets a preview render only the pages that a save has changed.
//!
//! A page's HTML depends on its own text, and on the site's `Outline`: every file that is not a page,
//! and what any page can see of the others. While the outline stays the same, a page whose text is the
//! same is not rendered again. The exception is a page that shows parts of other pages' text.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use rayon::prelude::*;

use super::rendered_page::{RenderedPage, Rendering};
use crate::blocks::LinkedPages;
use crate::page::{Catalog, Page};
use crate::source::ListedFile;

/// The pages of the last build that had no errors.
#[derive(Default)]
pub struct PageCache {
    outline: Option<Outline>,
    /// Each page's rendering, by its index in the outline's catalog.
    renderings: Vec<Option<Arc<Rendering>>>,
}

pub struct Outline {
    pub settings: String,
    pub files: Vec<Stamp>,
    pub catalog: Arc<Catalog>,
    pub linked_pages: Vec<LinkedPages>,
}

/// A file's path, size and time, which are enough to tell that it has changed.
pub type Stamp = (PathBuf, Option<(u64, SystemTime)>);

/// Returns the files' stamps. They must be taken before the files are read.
pub fn stamps<'a>(files: impl Iterator<Item = &'a ListedFile>) -> Vec<Stamp> {
    let stamp = |file: &ListedFile| {
        let found = file.path.metadata().ok();
        let found = found.and_then(|found| Some((found.len(), found.modified().ok()?)));
        (file.path.clone(), found)
    };
    Vec::from_iter(files).into_par_iter().map(stamp).collect()
}

impl PageCache {
    pub fn new(outline: Outline, pages: &[RenderedPage<'_>]) -> Self {
        let mut renderings = vec![None; outline.catalog.pages().len()];
        for page in pages {
            let needs = &page.needs;
            if !needs.other_pages && !needs.other_sites && !page.has_diagnostics {
                renderings[page.index] = Some(Arc::clone(&page.rendering));
            }
        }
        Self {
            outline: Some(outline),
            renderings,
        }
    }

    /// Returns the renderings that still hold in a site with this outline, by their pages' indices.
    pub fn still_valid(&self, new: &Outline) -> Vec<Option<Arc<Rendering>>> {
        let Some(old) = self.outline.as_ref().filter(|old| old.is_same_as(new)) else {
            return Vec::new();
        };
        let pages = old.catalog.pages().par_iter().zip(new.catalog.pages());
        (pages.zip(&self.renderings))
            .map(|((old, new), kept)| kept.clone().filter(|_| inside_of(old) == inside_of(new)))
            .collect()
    }
}

impl Outline {
    fn is_same_as(&self, other: &Self) -> bool {
        let [own_pages, other_pages] = [self, other].map(|one| one.catalog.pages().iter());
        self.settings == other.settings
            && self.files == other.files
            && self.linked_pages == other.linked_pages
            && own_pages.map(outside_of).eq(other_pages.map(outside_of))
    }
}

/// Returns the text that only the page itself shows.
fn inside_of(page: &Page) -> (&str, &[(String, String)]) {
    (&page.source.text, &page.original_blocks)
}

/// Returns all that other pages can see of a page, short of its text.
fn outside_of(page: &Page) -> impl PartialEq {
    (
        &page.source.name,
        &page.source.text[..page.body_start],
        &page.title,
        &page.output,
        page.text_language(),
        &page.language.tag,
        page.unpublished_reason,
        page.is_readable,
        page.is_listed(),
    )
}
