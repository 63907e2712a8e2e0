//! A rendered page, with what the later steps of a build need to know about it.

use std::ops::Deref;
use std::sync::Arc;

use bytes::Bytes;

use crate::blocks::Needs;
use crate::links::Anchor;
use crate::page::Page;
use crate::policy::Policy;
use crate::search::Document;

pub struct RenderedPage<'a> {
    /// The page's index in the catalog.
    pub index: usize,
    pub page: &'a Page,
    /// The outputs that the page loads or links to. A preview has no use for these, and lacks them
    /// for a page that it did not render again.
    pub uses: Vec<&'a str>,
    pub rendering: Arc<Rendering>,
}

/// The part of a rendered page that a preview keeps from one build to the next.
pub struct Rendering {
    pub html: Bytes,
    /// A hash of the page's content, which the offline copy uses to tell its versions apart. It is
    /// empty for the 404 page, and for a page that is not in that copy.
    pub revision: String,
    pub needs: Needs,
    pub ids: Vec<String>,
    pub anchors: Vec<Anchor>,
    pub policy: Policy,
    /// The page's text for the search. It is empty if the page has no search box, or is a draft.
    pub documents: Vec<Document>,
    /// The outputs of the pictures that the page shows, which may need smaller versions.
    pub photos: Vec<String>,
    /// Whether rendering the page gave any error, warning or note.
    pub has_diagnostics: bool,
}

impl Deref for RenderedPage<'_> {
    type Target = Rendering;

    fn deref(&self) -> &Rendering {
        &self.rendering
    }
}
