//! Renders the `pages` block: a list of a folder's pages.

use game::site::messages;

use super::Blocks;
use crate::diagnostic::nearest;
use crate::html::{escape, lang_attribute};
use crate::page::Page;
use crate::source::Fields;

pub(super) fn render(blocks: &Blocks<'_>, fields: &mut Fields<'_>) -> String {
    let (folder, limit) = (fields.text("folder"), fields.get("limit", "5"));
    let catalog = blocks.site.catalog;
    let folder = folder.as_deref().unwrap_or(catalog.folder_of(blocks.index));
    list(blocks, folder, limit).unwrap_or_else(|| {
        reject_folder(blocks, folder, fields);
        String::new()
    })
}

pub(super) fn reject_folder(blocks: &Blocks<'_>, folder: &str, fields: &mut Fields<'_>) {
    let fix = match nearest(folder.trim_matches('/'), blocks.site.catalog.folder_names()) {
        Some(name) => format!("did you mean \"{name}\"?"),
        None => "name a folder from the top of content/, such as \"news\"".to_owned(),
    };
    let message = format!("content/ has no folder of pages named `{folder}`");
    fields.reject("folder", message, fix);
}

/// Returns the folder's pages, apart from the page being rendered, or `None` if there is no such
/// folder.
pub(super) fn others_in<'a>(
    blocks: &'a Blocks<'_>,
    folder: &'a str,
) -> Option<impl Iterator<Item = &'a Page>> {
    let pages = blocks
        .site
        .catalog
        .listed_in(folder, &blocks.page().language)?;
    Some(pages.filter(|page| page.name() != blocks.page().name()))
}

/// Returns the page's title, marked as a draft if the page is unpublished.
pub(super) fn title(page: &Page) -> String {
    match page.unpublished_reason.is_some() {
        true => messages::DraftTitle { title: &page.title }.text(),
        false => page.title.clone(),
    }
}

/// Renders the list of a folder's pages, or returns `None` if there is no such folder.
pub(super) fn list(blocks: &Blocks<'_>, folder: &str, limit: Option<usize>) -> Option<String> {
    let others = others_in(blocks, folder)?;
    let pages: Vec<_> = others.take(limit.unwrap_or(usize::MAX)).collect();
    if pages.is_empty() {
        return Some(String::new());
    }
    let is_dated = pages.iter().any(|page| page.settings.date.is_some());
    let is_numbered = !is_dated && pages.iter().all(|page| page.settings.weight.is_some());
    let items: String = pages.iter().map(|page| item(page, blocks.page())).collect();
    let tag = if is_numbered { "ol" } else { "ul" };
    let class = if is_dated {
        "cards pages dated"
    } else {
        "cards pages"
    };
    Some(format!(
        "<div class=\"{class}\" data-unsearched><{tag}>{items}</{tag}></div>"
    ))
}

fn item(page: &Page, listed_on: &Page) -> String {
    let settings = &page.settings;
    let other_language = lang_attribute(page.text_language(), listed_on.text_language());
    let mut item = format!(
        "<li{other_language}><a href=\"{}\">{}</a>",
        escape(&page.url()),
        escape(&title(page))
    );
    if let Some(date) = settings.date {
        let language = &listed_on.language;
        let own_language = lang_attribute(language.tag.as_str(), page.text_language());
        item += &format!(
            "<time datetime=\"{}\"{own_language}>{}</time>",
            date.in_digits(),
            escape(&date.in_language(language))
        );
    }
    if !settings.description.is_empty() {
        item += &format!(" {}", escape(&settings.description));
    }
    item + "</li>"
}
