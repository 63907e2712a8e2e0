//! How the pages of several languages fit together.

use std::collections::HashSet;

use crate::config;
use crate::english::count;
use crate::fault::Fault;
use crate::language::{Language, Languages};
use crate::page::{Catalog, Page};

/// When German is the main language, `faq.de.md` takes the place of `faq.md`.
pub fn supersede(pages: &mut Vec<Page>) -> Option<Fault> {
    let is_marked = |page: &Page| page.file() != page.name();
    let marked = pages
        .iter()
        .filter(|page| page.language.is_main() && is_marked(page));
    let names: HashSet<String> = marked.map(|page| page.name().to_owned()).collect();
    let left_out: Vec<_> = pages
        .extract_if(.., |page| names.contains(page.file()))
        .collect();
    let first = left_out.first()?;
    let in_its_place = pages
        .iter()
        .find(|page| page.language.is_main() && page.name() == first.file())?;
    let message = format!(
        "left out {}, such as {}, for a file of the same name that is marked as `{}`",
        count(left_out.len(), "page", "pages"),
        first.source.name,
        first.language.tag.as_str()
    );
    let fix = format!(
        "edit the marked files, such as {}; the others can be removed",
        in_its_place.source.name
    );
    Some(Fault::new(message, fix).note())
}

pub fn unused_languages(languages: &Languages, pages: &[Page]) -> Vec<Fault> {
    let is_used = |language: &Language| {
        pages
            .iter()
            .any(|page| page.language.number == language.number)
    };
    let warning = |language: &Language| {
        let tag = language.tag.as_str();
        let fix = format!("write content/index.{tag}.md, or remove [languages.{tag}]");
        Fault::new(format!("no page is in `{tag}`"), fix)
            .warning()
            .in_file(config::FILE)
    };
    let unused = languages
        .iter()
        .filter(|one| !one.is_main() && !is_used(one));
    unused.map(warning).collect()
}

/// Each language's home page.
pub fn homes(catalog: &Catalog) -> Vec<&Page> {
    let is_home = |page: &&Page| page.output == page.language.home();
    catalog.pages().iter().filter(is_home).collect()
}

/// Where the switcher on `page` leads in each other language: to its translation, or else home.
pub fn switcher<'a>(page: &Page, catalog: &'a Catalog, homes: &[&'a Page]) -> Vec<&'a Page> {
    let translations = catalog.versions_of(page).filter(|other| other.is_listed());
    let mut ways: Vec<_> = translations.chain(homes.iter().copied()).collect();
    ways.retain(|other| other.language.number != page.language.number);
    // Stable, so that a translation stays ahead of its home page.
    ways.sort_by_key(|other| other.language.number);
    ways.dedup_by_key(|other| other.language.number);
    ways
}
