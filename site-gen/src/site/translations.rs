//! Relates the pages of several languages: which file takes another's place, what language a page
//! is really in, and where the language switcher leads.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::english::{count, first_few};
use crate::language::{EnglishDetector, Language, Languages, LocaleFiles, Tag};
use crate::page::{Catalog, Page};
use crate::{config, markdown};

/// Removes each page that a file marked with the main language replaces, and returns a note about
/// them. For example, when German is the main language, `faq.de.md` replaces `faq.md`.
pub fn remove_superseded(pages: &mut Vec<Page>) -> Option<Diagnostic> {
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
    Some(Diagnostic::new(message, fix).note())
}

/// Corrects the language of each page that is not in the language its file name implies: a page
/// with a `lang` key, or a page that is still in English.
///
/// `has_originals` says that the site keeps unmarked originals beside the pages of its main
/// language. Such an original is then published wholly in English. On any other site, only the
/// page's text is marked as English, since the owner has asked for the theme and the game in their
/// language.
pub fn set_actual_languages(
    pages: &mut [Page],
    languages: &Languages,
    locales: LocaleFiles<'_>,
    has_originals: bool,
    diagnostics: &mut Diagnostics,
) {
    let detector = EnglishDetector::new(&languages.main().tag, has_originals);
    let looks_english = |page: &Page| {
        let is_unmarked = page.language.is_main() && page.file() == page.name();
        let detector = detector
            .as_ref()
            .filter(|_| is_unmarked && page.settings.written_in.is_none());
        detector.is_some_and(|detector| {
            detector.is_english(&markdown::sample(&page.source, page.body_start))
        })
    };
    let guesses: Vec<bool> = pages.par_iter().map(looks_english).collect();
    let (mut loaded, mut english_pages) = (HashMap::new(), Vec::new());
    for (page, is_english) in pages.iter_mut().zip(guesses) {
        if is_english && !has_originals {
            page.has_english_text = true;
            continue;
        }
        english_pages.extend(is_english.then(|| page.file().to_owned()));
        let tag = page
            .settings
            .written_in
            .clone()
            .or(is_english.then(Tag::default));
        if let Some(tag) = tag.filter(|tag| tag.primary() != page.language.tag.primary()) {
            let language = loaded
                .entry((page.language.number, tag.as_str().to_owned()))
                .or_insert_with(|| {
                    Arc::new(page.language.untranslated(&tag, locales, diagnostics))
                });
            page.language = Arc::clone(language);
        }
    }
    if !english_pages.is_empty() {
        let message = format!(
            "these pages look English, so they are published as English: {}",
            first_few(&english_pages)
        );
        let fix = format!(
            "translate them; if one is not English, give it lang = \"{}\"",
            languages.main().tag.as_str()
        );
        diagnostics.push(Diagnostic::new(message, fix).note());
    }
}

pub fn unused_languages(languages: &Languages, pages: &[Page]) -> Vec<Diagnostic> {
    let is_used = |language: &Language| {
        pages
            .iter()
            .any(|page| page.language.number == language.number)
    };
    let warning = |language: &Language| {
        let tag = language.tag.as_str();
        let fix = format!("write content/index.{tag}.md, or remove [languages.{tag}]");
        Diagnostic::new(format!("no page is in `{tag}`"), fix)
            .warning()
            .in_file(config::FILE)
    };
    let unused = languages
        .iter()
        .filter(|one| !one.is_main() && !is_used(one));
    unused.map(warning).collect()
}

/// The pages that one language lacks.
pub struct MissingTranslations {
    pub tag: String,
    pub files: Vec<String>,
}

pub fn missing(catalog: &Catalog, languages: &Languages) -> Vec<MissingTranslations> {
    let of = |language: &Language| MissingTranslations {
        tag: language.tag.as_str().to_owned(),
        files: (catalog.untranslated(language))
            .map(|page| page.source.name.clone())
            .collect(),
    };
    let all = languages.iter().map(of);
    all.filter(|missing| !missing.files.is_empty()).collect()
}

/// Returns each language's home page.
pub fn homes(catalog: &Catalog) -> Vec<&Page> {
    let is_home = |page: &&Page| page.output == page.language.home();
    catalog.pages().iter().filter(is_home).collect()
}

/// Returns the page that the switcher on `page` leads to in each other language: its translation,
/// or else that language's home page.
pub fn switcher<'a>(page: &Page, catalog: &'a Catalog, homes: &[&'a Page]) -> Vec<&'a Page> {
    let translations = catalog.versions_of(page).filter(|other| other.is_listed());
    let mut links: Vec<_> = translations.chain(homes.iter().copied()).collect();
    links.retain(|other| other.language.number != page.language.number);
    // The sort is stable, so a translation stays ahead of its language's home page.
    links.sort_by_key(|other| other.language.number);
    links.dedup_by_key(|other| other.language.number);
    links
}
