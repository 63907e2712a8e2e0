use crate::widget::parts::PageUrls;

/// What an `analysis` block sets.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct AnalysisOptions {
    /// What it shows until the visitor has a study of their own, in notation.
    pub tree: String,
    /// Names its studies in storage.
    pub save: String,
    /// Whether it is the one on its page that opens links.
    pub opens_links: bool,
    /// The pages that it leads to.
    pub places: PageUrls,
}
