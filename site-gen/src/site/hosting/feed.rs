//! Writes the Atom feed of dated pages.

use serde_json::{Value, json};

use super::xml;
use crate::config::Config;
use crate::language::Language;
use crate::page::{Catalog, Page};
use crate::{markdown, route};

pub const FILE: &str = "atom.xml";
/// The feed is kept short, because feed readers fetch all of it again and again.
const MAX_ENTRIES: usize = 100;

pub fn is_wanted(config: &Config, catalog: &Catalog) -> bool {
    config.base_url.is_some() && !catalog.dated().is_empty()
}

/// Returns the feed's XML. The catalog must have at least one dated page.
pub fn write(language: &Language, base: &str, catalog: &Catalog) -> String {
    let pages = catalog.dated().into_iter().take(MAX_ENTRIES);
    let entries: Vec<_> = pages.map(|page| entry(page, base)).collect();
    let feed = json!({
        "base": base,
        "file": FILE,
        "language": language.tag.as_str(),
        "title": language.title,
        "subtitle": language.description,
        "entries": entries,
    });
    xml::render(include_str!("feed.xml"), &feed)
}

fn entry(page: &Page, base: &str) -> Value {
    let (settings, language) = (&page.settings, &page.language);
    let summary = match settings.description.trim() {
        "" => markdown::first_paragraph(&page.source, page.body_start),
        description => description.to_owned(),
    };
    let has_own_language = !language.is_main() || language.is_untranslated;
    json!({
        "url": format!("{base}{}", route::url(&page.output)),
        "language": has_own_language.then(|| language.tag.as_str()),
        "title": page.title,
        "time": settings.date.map(|date| date.instant.to_string()),
        "author": settings.author,
        "tags": settings.tags,
        "summary": summary,
    })
}
