//! The options that the generator passes to the analysis widget.

use crate::widget::parts::PageUrls;

/// The options of an `analysis` block.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct AnalysisOptions {
    /// The move tree, in notation, that is shown until the visitor has a study of their own.
    pub tree: String,
    /// The name under which the block's studies are stored.
    pub save: String,
    /// Whether this is the analysis board that opens links on its page.
    pub opens_links: bool,
    /// The pages that the widget links to.
    pub places: PageUrls,
}
