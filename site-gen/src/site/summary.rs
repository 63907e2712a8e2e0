//! Orders the pages of a book as its `SUMMARY.md` does, which is mdBook's and GitBook's contents list.

use std::collections::HashMap;

use crate::page::Page;
use crate::{markdown, route};

const FILE: &str = "SUMMARY.md";

/// Gives each page that a summary links to its position there as its weight, unless it has one.
pub fn apply(pages: &mut [Page]) {
    let mut positions = HashMap::new();
    for summary in pages
        .iter()
        .filter(|page| route::file_name(page.file()) == FILE)
    {
        let links = markdown::link_destinations(&summary.source, summary.body_start);
        for ((url, _), position) in links.zip(1u32..) {
            let path = route::decode(url.split('#').next().unwrap_or_default());
            if let Some(file) = route::resolve(route::folder(summary.file()), &path) {
                positions.entry(file).or_insert(position);
            }
        }
    }
    for page in pages {
        let position = positions.get(page.file()).copied().map(f64::from);
        page.settings.weight = page.settings.weight.or(position);
    }
}
