//! Makes the starter site in the languages that an owner asks for.

use std::collections::BTreeMap;

use super::File;
use crate::blocks::inherit;
use crate::config;
use crate::embedded::STARTER;
use crate::fingerprint::fingerprint;
use crate::language::Tag;
use crate::source::CONTENT;

/// The language of the shipped pages whose names have no language in them.
const ORIGINAL: &str = "en";
const HOME: &str = "index";
const FENCE: &str = "```";
const HASH_KEY: &str = "translated_from";
/// The start of the last part of `site.toml`, which is all about translations.
const TRANSLATIONS_START: &str = "\n# Pages such as";

/// A page's name without `.md`, and its text.
type PageText = (String, String);

/// Returns the starter site in a `main` language, with translations into the `others`.
pub fn files(main: &Tag, others: &[Tag]) -> Vec<File> {
    let main_pages = main_pages(main);
    let translations = others.iter().flat_map(|tag| translations(tag, &main_pages));
    let pages = Vec::from_iter(translations).into_iter().chain(main_pages);
    let pages =
        pages.map(|(name, text)| (format!("{CONTENT}/{name}.md"), text.into_bytes().into()));
    let not_pages = STARTER.iter().filter(|(name, _)| stem_of(name).is_none());
    let not_pages = not_pages.map(|&(name, bytes)| match name {
        config::FILE => {
            let text = settings(&text_of(bytes), main, others);
            (name.to_owned(), text.into_bytes().into())
        }
        _ => (name.to_owned(), bytes.into()),
    });
    pages.chain(not_pages).collect()
}

pub fn has_pages_in(tag: &Tag) -> bool {
    !pages_in(tag.primary()).is_empty()
}

fn stem_of(name: &str) -> Option<&str> {
    let in_content = name.strip_prefix(CONTENT)?.strip_prefix('/')?;
    in_content.strip_suffix(".md")
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// Returns the text of each shipped page in a language, by its stem: `faq` for `faq.de.md`.
fn pages_in(wanted: &str) -> BTreeMap<&'static str, String> {
    let pages = STARTER.iter().filter_map(|(name, bytes)| {
        let stem = stem_of(name)?;
        let (stem, language) = stem.rsplit_once('.').unwrap_or((stem, ORIGINAL));
        (language == wanted).then(|| (stem, text_of(bytes)))
    });
    pages.collect()
}

/// Returns the main language's pages. They are the site's originals, so each is whole. A language
/// that the starter lacks gets the English pages.
fn main_pages(tag: &Tag) -> Vec<PageText> {
    let own = pages_in(tag.primary());
    let page = |(stem, original): (&str, String)| match own.get(stem) {
        Some(translation) if tag.primary() != ORIGINAL => {
            (stem.to_owned(), made_whole(translation, &original))
        }
        _ => (stem.to_owned(), original),
    };
    pages_in(ORIGINAL).into_iter().map(page).collect()
}

/// Returns the pages of a further language, marked as translated from the `main_pages`. A language
/// that the starter lacks gets a home page to translate, whose menus lead to those.
fn translations(tag: &Tag, main_pages: &[PageText]) -> Vec<PageText> {
    let mut pages = pages_in(tag.primary());
    if pages.is_empty() {
        pages.extend(pages_in(ORIGINAL).remove_entry(HOME));
    }
    let translation = |(stem, original): &PageText| {
        let text = without_hash(pages.get(stem.as_str())?);
        let mark = format!(
            "+++\n{HASH_KEY} = \"{}\"\n",
            fingerprint(original.as_bytes())
        );
        Some((
            format!("{stem}.{}", tag.as_str()),
            text.replacen("+++\n", &mark, 1),
        ))
    };
    main_pages.iter().filter_map(translation).collect()
}

fn without_hash(page: &str) -> String {
    let lines = page.split_inclusive('\n');
    lines.filter(|line| !line.starts_with(HASH_KEY)).collect()
}

/// Returns a translation with all that its blocks would take from the original. The shipped pages
/// have no fence inside another, so splitting at the fences finds their blocks.
fn made_whole(translation: &str, original: &str) -> String {
    let originals = original.split(FENCE).skip(1).step_by(2);
    let mut originals: Vec<_> = originals
        .filter_map(|block| block.split_once('\n'))
        .collect();
    let mut complete = |block: &str| {
        let (name, body) = block
            .split_once('\n')
            .filter(|(name, _)| inherit::NAMES.contains(name))?;
        let (_, original) =
            originals.remove(originals.iter().position(|(other, _)| *other == name)?);
        let table = inherit::merge(original, body)?.ok()?;
        Some(format!("{name}\n{}", toml::to_string_pretty(&table).ok()?))
    };
    let translation = without_hash(translation);
    let parts = translation.split(FENCE).enumerate().map(|(number, part)| {
        let whole = (number % 2 == 1).then(|| complete(part)).flatten();
        whole.unwrap_or_else(|| part.to_owned())
    });
    parts.collect::<Vec<_>>().join(FENCE)
}

/// Rewrites `site.toml` for these languages. Each gets its own title and description.
fn settings(shipped: &str, main: &Tag, others: &[Tag]) -> String {
    let table: toml::Table = shipped.parse().unwrap_or_default();
    let line = |key: &str, tag: &Tag| {
        let own = || table.get("languages")?.get(tag.primary())?.get(key);
        let value = own().or(table.get(key))?;
        Some(format!("{key} = {value}\n"))
    };
    let top = shipped.split(TRANSLATIONS_START).next().unwrap_or_default();
    let in_main_language = |old: &str| match old.split_once(" = ") {
        Some(("language", _)) => Some(format!("language = \"{}\"\n", main.as_str())),
        Some((key @ ("title" | "description"), _)) => line(key, main),
        _ => Some(format!("{old}\n")),
    };
    let mut text: String = top.lines().filter_map(in_main_language).collect();
    for tag in others {
        let (name, folder) = (tag.as_str(), tag.as_str().to_lowercase());
        text += &format!(
            "{TRANSLATIONS_START} content/faq.{name}.md are published under /{folder}/.\n[languages.{name}]\n"
        );
        text.extend(["title", "description"].map(|key| line(key, tag).unwrap_or_default()));
    }
    text
}
