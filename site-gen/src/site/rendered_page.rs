//! A rendered page, with what the later steps of a build need to know about it.

use crate::blocks::Needs;
use crate::links::Anchor;
use crate::page::Page;
use crate::policy::Policy;

pub struct RenderedPage<'a> {
    /// Its place in the catalog.
    pub index: usize,
    pub page: &'a Page,
    pub html: String,
    /// Tells this text of the page from any other, for the offline copy. Empty if it is not in that.
    pub revision: String,
    pub needs: Needs,
    pub ids: Vec<String>,
    pub anchors: Vec<Anchor>,
    pub policy: Policy,
    /// The outputs that it loads or links to.
    pub uses: Vec<&'a str>,
}
