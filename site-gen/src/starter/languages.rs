//! Makes the starter site in the languages that an owner asks for.

use super::File;
use crate::config;
use crate::embedded::STARTER;
use crate::language::Tag;
use crate::source::CONTENT;

/// The language of the shipped pages whose names have no language in them.
const ORIGINAL: &str = "en";
const HOME: &str = "index";
/// The start of the last part of `site.toml`, which is all about translations.
const TRANSLATIONS_START: &str = "\n# Pages such as";

/// One of the shipped pages. `content/faq.de.md` has the stem `faq`.
struct ShippedPage {
    stem: &'static str,
    language: &'static str,
    text: String,
}

/// Returns the starter site in a `main` language, with translations into the `others`.
pub fn files(main: &Tag, others: &[Tag]) -> Vec<File> {
    let mut pages = main_pages(main, others.is_empty());
    pages.extend(others.iter().flat_map(translations));
    let pages = pages.into_iter().map(|(name, text)| {
        let name = format!("{CONTENT}/{name}.md");
        (name, text.into_bytes().into())
    });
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
    pages_in(tag.primary()).next().is_some()
}

fn stem_of(name: &str) -> Option<&str> {
    let in_content = name.strip_prefix(CONTENT)?.strip_prefix('/')?;
    in_content.strip_suffix(".md")
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

fn pages_in(wanted: &str) -> impl Iterator<Item = ShippedPage> {
    let pages = STARTER.iter().filter_map(|(name, bytes)| {
        let stem = stem_of(name)?;
        let (stem, language) = stem.rsplit_once('.').unwrap_or((stem, ORIGINAL));
        Some(ShippedPage {
            stem,
            language,
            text: text_of(bytes),
        })
    });
    pages.filter(move |page| page.language == wanted)
}

/// Returns the name and the text of each page of the main language. A language that the starter
/// lacks gets the English pages.
fn main_pages(tag: &Tag, is_alone: bool) -> Vec<(String, String)> {
    let language = if has_pages_in(tag) {
        tag.primary()
    } else {
        ORIGINAL
    };
    let kept: Vec<_> = pages_in(language).collect();
    let missing = pages_in(ORIGINAL).filter(|page| !kept.iter().any(|own| own.stem == page.stem));
    if !is_alone {
        let all = missing.collect::<Vec<_>>().into_iter().chain(kept);
        return all.map(|page| (page.stem.to_owned(), page.text)).collect();
    }
    let links: Vec<_> = missing.map(|page| format!("]({}.md", page.stem)).collect();
    let page = |page: ShippedPage| (page.stem.to_owned(), without_links_to(&links, &page.text));
    kept.into_iter().map(page).collect()
}

/// Returns the name and the text of each page of a further language. A language that the starter
/// lacks gets a home page to translate, whose menus lead to the main language's pages.
fn translations(tag: &Tag) -> Vec<(String, String)> {
    let name = |stem| format!("{stem}.{}", tag.as_str());
    match has_pages_in(tag) {
        true => pages_in(tag.primary())
            .map(|page| (name(page.stem), page.text))
            .collect(),
        false => pages_in(ORIGINAL)
            .filter(|page| page.stem == HOME)
            .map(|page| (name(HOME), page.text))
            .collect(),
    }
}

/// Removes the paragraphs that contain any of `links`. The shipped translations keep their links to
/// untranslated pages in paragraphs of their own.
fn without_links_to(links: &[String], page: &str) -> String {
    let is_kept = |paragraph: &&str| !links.iter().any(|link| paragraph.contains(link));
    let kept: String = page.split_inclusive("\n\n").filter(is_kept).collect();
    format!("{}\n", kept.trim_end())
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
