//! The `pages` block: a list of a folder's pages.

use game::view::{Element, el};

use super::Blocks;
use crate::fault::nearest;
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
        fields.refuse("folder", format!("content/ has no folder of pages named `{folder}`"), fix);
        String::new()
    })
}

/// `None` if there is no such folder.
pub(super) fn list(blocks: &Blocks<'_>, folder: &str, limit: Option<usize>) -> Option<String> {
    let others = blocks.site.catalog.listed_in(folder)?.filter(|page| page.name() != blocks.page().name());
    let pages: Vec<_> = others.take(limit.unwrap_or(usize::MAX)).collect();
    if pages.is_empty() {
        return Some(String::new());
    }
    let is_dated = pages.iter().any(|page| page.settings.date.is_some());
    let is_numbered = !is_dated && pages.iter().all(|page| page.settings.weight.is_some());
    let items = pages.iter().map(|page| item(page, &blocks.site.config.language));
    let list = el(if is_numbered { "ol" } else { "ul" }, "").children(items);
    Some(el("div", "cards pages").class_if(is_dated, "dated").child(list).to_string())
}

fn item(page: &Page, language: &str) -> Element {
    let settings = &page.settings;
    let label = settings.is_draft.then_some(" (draft)");
    let time = settings
        .date
        .map(|date| el("time", "").attr("datetime", date.in_digits()).child(date.in_language(language)));
    el("li", "")
        .child(el("a", "").attr("href", page.url()).child(page.title.as_str()).child(label))
        .child(time)
        .child((!settings.description.is_empty()).then(|| format!(" {}", settings.description)))
}
