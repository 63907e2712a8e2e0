//! Prepares the files that `site-gen init` writes: the shipped site, either whole or in one
//! language. `record` remembers what was written, so that `update` can bring it up to date.

pub mod record;
pub mod update;

use std::borrow::Cow;

use crate::config;
use crate::embedded::{STARTER, THEME};
use crate::language::Tag;
use crate::source::{CONTENT, TEMPLATES};

/// The start of the last part of `site.toml`, which is all about translations.
const TRANSLATIONS_START: &str = "\n# Pages such as";

pub type File = (String, Cow<'static, [u8]>);

/// Returns the starter site in one language, or with `None`, in all that it has.
pub fn files(language: Option<&Tag>) -> Vec<File> {
    let whole = STARTER
        .iter()
        .map(|&(name, bytes)| (name.to_owned(), bytes.into()));
    language.map_or_else(|| whole.collect(), in_language)
}

/// Returns the built-in theme, as files in a site's `templates/`.
pub fn theme_files() -> Vec<File> {
    let in_templates =
        |&(name, bytes): &(&str, &'static [u8])| (format!("{TEMPLATES}/{name}"), bytes.into());
    THEME.iter().map(in_templates).collect()
}

pub fn has_pages_in(tag: &Tag) -> bool {
    let is_in_it =
        |&(name, _): &(&str, _)| page_of(name).is_some_and(|page| page.1 == tag.primary());
    STARTER.iter().any(is_in_it)
}

/// Returns the starter site in one language. If it has no pages in that language, the English pages
/// are used.
fn in_language(tag: &Tag) -> Vec<File> {
    let wanted = if has_pages_in(tag) {
        tag.primary()
    } else {
        "en"
    };
    let pages = STARTER.iter().filter_map(|(name, _)| page_of(name));
    let (kept, mut missing): (Vec<_>, Vec<_>) = pages.partition(|page| page.1 == wanted);
    missing.retain(|page| !kept.iter().any(|other| other.0 == page.0));
    let links: Vec<_> = missing
        .iter()
        .map(|page| format!("]({}.md", page.0))
        .collect();

    let file = |&(name, bytes): &(&str, &'static [u8])| {
        let text = || String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let (name, text) = match page_of(name) {
            Some((_, language)) if language != wanted => return None,
            Some((stem, _)) => (
                format!("{CONTENT}/{stem}.md"),
                without_links_to(&links, &text()),
            ),
            None if name == config::FILE => (name.to_owned(), settings(&text(), tag)),
            None => return Some((name.to_owned(), bytes.into())),
        };
        Some((name, text.into_bytes().into()))
    };
    STARTER.iter().filter_map(file).collect()
}

/// Returns a page's stem and language: `faq` and `de` for `content/faq.de.md`.
fn page_of(name: &str) -> Option<(&str, &str)> {
    let stem = name
        .strip_prefix(CONTENT)?
        .strip_prefix('/')?
        .strip_suffix(".md")?;
    Some(stem.rsplit_once('.').unwrap_or((stem, "en")))
}

/// Removes the paragraphs that contain any of `links`. The shipped translations keep their links to
/// untranslated pages in paragraphs of their own.
fn without_links_to(links: &[String], page: &str) -> String {
    let is_kept = |paragraph: &&str| !links.iter().any(|link| paragraph.contains(link));
    let kept: String = page.split_inclusive("\n\n").filter(is_kept).collect();
    format!("{}\n", kept.trim_end())
}

/// Rewrites `site.toml` for one language, whose own title and description replace the English ones.
fn settings(text: &str, tag: &Tag) -> String {
    let (main, translations) = text.split_once(TRANSLATIONS_START).unwrap_or((text, ""));
    let heading = format!("[languages.{}]\n", tag.primary());
    let own = translations.split_once(&heading).unwrap_or_default().1;
    let language = format!("language = \"{}\"", tag.as_str());
    let key_of = |line: &str| line.split_once(" = ").map(|(key, _)| key.to_owned());
    let replace = |line| {
        let mut replacements = own.lines().chain([language.as_str()]);
        let same_key =
            replacements.find(|new| key_of(new).is_some() && key_of(new) == key_of(line));
        format!("{}\n", same_key.unwrap_or(line))
    };
    main.lines().map(replace).collect()
}
