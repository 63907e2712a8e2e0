//! Writes each language's Atom feed of dated pages.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::xml;
use crate::config::Config;
use crate::language::Language;
use crate::page::{Catalog, Page};
use crate::{markdown, route};

pub const FILE: &str = "atom.xml";
/// The feed is kept short, because feed readers fetch all of it again and again.
const MAX_ENTRIES: usize = 100;

/// Returns the pages of a language's own feed, newest first. It has no feed if there are none.
fn pages_in<'a>(language: &Language, catalog: &'a Catalog) -> Vec<&'a Page> {
    let mut pages = catalog.dated();
    let is_own = |page: &&Page| page.language.number == language.number;
    // A main language with no dated pages carries the others', so that `/atom.xml` always exists.
    if !language.is_main() || pages.iter().any(is_own) {
        pages.retain(is_own);
    }
    pages.truncate(MAX_ENTRIES);
    pages
}

/// Returns the output of the language's own feed, if it has one.
pub fn output(config: &Config, catalog: &Catalog, language: &Language) -> Option<String> {
    let is_wanted = config.base_url.is_some() && !pages_in(language, catalog).is_empty();
    is_wanted.then(|| format!("{}{FILE}", language.root))
}

/// Returns the XML of the language's feed. `home` is the output of the home page to link to.
pub fn write(language: &Language, base: &str, home: &str, catalog: &Catalog) -> String {
    let pages = pages_in(language, catalog);
    let entries: Vec<_> = pages
        .iter()
        .map(|page| entry(page, base, language))
        .collect();
    let feed = json!({
        "id": format!("{base}{}", language.root),
        "home": format!("{base}{}", route::url(home)),
        "file": FILE,
        "language": language.tag.as_str(),
        "title": language.title,
        "subtitle": language.description,
        "updated": pages.iter().filter_map(|page| last_change(page)).max().map(|time| time.to_string()),
        "entries": entries,
    });
    xml::render(include_str!("feed.xml"), &feed)
}

fn last_change(page: &Page) -> Option<Timestamp> {
    let dates = [page.settings.date, page.settings.updated];
    dates.into_iter().flatten().map(|date| date.instant).max()
}

fn entry(page: &Page, base: &str, feed_language: &Language) -> Value {
    let (settings, language) = (&page.settings, &page.language);
    let summary = match settings.description.trim() {
        "" => markdown::first_paragraph(&page.source, page.body_start),
        description => description.to_owned(),
    };
    let has_own_language = language.tag != feed_language.tag;
    json!({
        "url": format!("{base}{}", route::url(&page.output)),
        "language": has_own_language.then(|| language.tag.as_str()),
        "title": page.title,
        "time": settings.date.map(|date| date.instant.to_string()),
        "updated": last_change(page).map(|time| time.to_string()),
        "author": settings.author,
        "tags": settings.tags,
        "summary": summary,
    })
}
