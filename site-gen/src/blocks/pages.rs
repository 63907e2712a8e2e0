//! The `pages` block: a list of a folder's pages.

use game::site::messages;

use super::Blocks;
use crate::fault::nearest;
use crate::html::escape;
use crate::page::Page;
use crate::source::Fields;

pub(super) fn render(blocks: &Blocks<'_>, fields: &mut Fields<'_>) -> String {
    let (folder, limit) = (fields.text("folder"), fields.get("limit", "5"));
    let catalog = blocks.site.catalog;
    let folder = folder.as_deref().unwrap_or(catalog.folder_of(blocks.index));
    list(blocks, folder, limit).unwrap_or_else(|| {
        let fix = match nearest(folder.trim_matches('/'), catalog.folder_names()) {
            Some(name) => format!("did you mean \"{name}\"?"),
            None => "name a folder from the top of content/, such as \"news\"".to_owned(),
        };
        fields.refuse(
            "folder",
            format!("content/ has no folder of pages named `{folder}`"),
            fix,
        );
        String::new()
    })
}

/// `None` if there is no such folder.
pub(super) fn list(blocks: &Blocks<'_>, folder: &str, limit: Option<usize>) -> Option<String> {
    let others = blocks
        .site
        .catalog
        .listed_in(folder)?
        .filter(|page| page.name() != blocks.page().name());
    let pages: Vec<_> = others.take(limit.unwrap_or(usize::MAX)).collect();
    if pages.is_empty() {
        return Some(String::new());
    }
    let is_dated = pages.iter().any(|page| page.settings.date.is_some());
    let is_numbered = !is_dated && pages.iter().all(|page| page.settings.weight.is_some());
    let items: String = pages
        .iter()
        .map(|page| item(page, &blocks.site.config.language))
        .collect();
    let tag = if is_numbered { "ol" } else { "ul" };
    let class = if is_dated {
        "cards pages dated"
    } else {
        "cards pages"
    };
    Some(format!(
        "<div class=\"{class}\"><{tag}>{items}</{tag}></div>"
    ))
}

fn item(page: &Page, language: &str) -> String {
    let settings = &page.settings;
    let title = match settings.is_draft {
        true => messages::DraftTitle { title: &page.title }.text(),
        false => page.title.clone(),
    };
    let mut item = format!(
        "<li><a href=\"{}\">{}</a>",
        escape(&page.url()),
        escape(&title)
    );
    if let Some(date) = settings.date {
        item += &format!(
            "<time datetime=\"{}\">{}</time>",
            date.in_digits(),
            escape(&date.in_language(language))
        );
    }
    if !settings.description.is_empty() {
        item += &format!(" {}", escape(&settings.description));
    }
    item + "</li>"
}
