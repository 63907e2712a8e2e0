//! A rendered page, with what the later steps of a build need to know about it.

use crate::blocks::Needs;
use crate::links::Anchor;
use crate::page::Page;
use crate::policy::Policy;
use crate::search::Document;

pub struct RenderedPage<'a> {
    /// The page's index in the catalog.
    pub index: usize,
    pub page: &'a Page,
    pub html: String,
    /// A hash of the page's content, which the offline copy uses to tell its versions apart. It is
    /// empty for the 404 page, and for a page that is not in that copy.
    pub revision: String,
    pub needs: Needs,
    pub ids: Vec<String>,
    pub anchors: Vec<Anchor>,
    pub policy: Policy,
    /// The page's text for the search. It is empty if the page has no search box, or is a draft.
    pub documents: Vec<Document>,
    /// The outputs that the page loads or links to.
    pub uses: Vec<&'a str>,
    /// The outputs of the pictures that the page shows, which may need smaller versions.
    pub photos: Vec<&'a str>,
}
