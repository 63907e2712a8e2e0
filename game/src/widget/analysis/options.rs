use crate::json::Value;
use crate::widget::parts::Places;

/// What an `analysis` block sets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "site"), derive(serde::Serialize))]
pub struct AnalysisOptions {
    /// What it shows until the visitor has a study of their own, in notation.
    pub tree: String,
    /// Names its studies in storage.
    pub save: String,
    /// Whether it is the one on its page that opens links.
    pub opens_links: bool,
    /// The pages that it leads to.
    pub places: Places,
}

impl AnalysisOptions {
    pub(super) fn read(written: &Value) -> Option<Self> {
        let [tree, save, opens_links, places] =
            written.fields(["tree", "save", "opens_links", "places"])?;
        Some(Self {
            tree: tree.text()?.to_owned(),
            save: save.text()?.to_owned(),
            opens_links: opens_links.flag()?,
            places: Places::read(places)?,
        })
    }
}
