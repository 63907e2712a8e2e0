//! Renders the `pages` block: a list of a folder's or a tag's pages, or one part of a long list.

use game::site::{card_board_html, messages};

use super::{Blocks, Kind, card_board};
use crate::diagnostic::{Diagnostic, nearest};
use crate::html::{escape, lang_attribute};
use crate::page::{ListPart, ListQuery, ONLY_EXAMPLE, Page, address};
use crate::route;
use crate::source::{Fields, Region, Spanned};

const STYLESHEET: &str = "lists.css";

pub(super) fn render(blocks: &mut Blocks<'_>, fields: &mut Fields<'_>) -> String {
    let query = ListQuery::read(fields);
    for name in fields.list("only", ONLY_EXAMPLE).unwrap_or_default() {
        find(blocks, &name, fields);
    }
    if let Some(tag) = &query.tag
        && blocks
            .site
            .catalog
            .tag(tag, &blocks.page().language)
            .is_none()
    {
        // This is only a warning, because the tag's pages may all be drafts.
        let message = format!("no published page in this language has the tag `{tag}`");
        let warning =
            Diagnostic::new(message, "correct it, or add it to a page's `tags`").warning();
        fields.report(warning, fields.span("tag"));
    }
    list(blocks, &query).unwrap_or_else(|| {
        reject_folder(blocks, query.folder.as_deref().unwrap_or_default(), fields);
        String::new()
    })
}

/// Returns the index of the page that `name` names from the top of `content/`, in the reader's language.
pub(super) fn find(
    blocks: &Blocks<'_>,
    name: &Spanned<String>,
    fields: &mut Fields<'_>,
) -> Option<usize> {
    let found = blocks
        .site
        .catalog
        .find(&name.value, &blocks.page().language);
    if found.is_none() {
        let message = format!("broken link: the site has no page `{}`", name.value);
        let fix = "name a page's file from the top of content/, such as \"news/index.md\"";
        fields.report(
            Diagnostic::new(message, fix).broken_link(),
            name.span.clone(),
        );
    }
    found
}

/// Returns what each list on a page with these `blocks` asks for, without rendering the page.
pub fn queries(page: &Page, blocks: Vec<(Kind, Region<'_>)>) -> Vec<ListQuery> {
    let implied = implied_query(page, blocks.iter().map(|(kind, _)| *kind));
    let lists = blocks.into_iter().filter(|(kind, _)| *kind == Kind::Pages);
    let written = lists.map(|(_, body)| ListQuery::read(&mut Fields::toml(body)));
    written.chain(implied).collect()
}

/// Returns the list that a page with blocks of these `kinds` shows without asking for it. Hugo and
/// Zola add a list to an `_index.md` themselves, so such a file is often empty.
pub(super) fn implied_query(
    page: &Page,
    mut kinds: impl Iterator<Item = Kind>,
) -> Option<ListQuery> {
    if page.is_generated {
        return page.list_part.as_ref().map(|part| part.list.query.clone());
    }
    let has_list = kinds.any(|kind| matches!(kind, Kind::Pages | Kind::Progress));
    (address::is_section(page.name()) && !has_list).then(ListQuery::default)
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

/// Returns the page's title, marked if the page is unpublished, or is not in the language of the
/// page that lists it.
pub(super) fn title(page: &Page, listed_on: &Page) -> String {
    let title = page.with_language_mark(&page.title, &listed_on.language);
    match page.unpublished_reason.is_some() {
        true => messages::DraftTitle { title: &title }.text(),
        false => title,
    }
}

/// Renders this page's part of a list, or returns `None` if the list's folder does not exist.
pub(super) fn list(blocks: &mut Blocks<'_>, query: &ListQuery) -> Option<String> {
    let (site, page) = (blocks.site, blocks.page());
    blocks.needs.other_pages = true;
    let part = page
        .list_part
        .as_ref()
        .filter(|part| part.list.query == *query);
    let selected;
    let (all, start, length) = match part {
        Some(ListPart { list, number }) => (&list.items, number * list.per_page, list.per_page),
        None => {
            selected = site.catalog.select(query, blocks.index)?;
            (&selected, 0, usize::MAX)
        }
    };
    if all.is_empty() {
        return Some(String::new());
    }
    let pages = || all.iter().map(|&index| &site.catalog.pages()[index]);
    let is_dated = pages().any(|page| page.settings.date.is_some());
    let is_numbered = !is_dated
        && query.tag.is_none()
        && query.only.is_none()
        && pages().all(|page| page.settings.weight.is_some());
    let items: String = pages()
        .skip(start)
        .take(length)
        .map(|page| item(blocks, page, is_dated))
        .collect();
    let (tag, first_number) = match (is_numbered, start) {
        (false, _) => ("ul", String::new()),
        (true, 0) => ("ol", String::new()),
        (true, _) => ("ol", format!(" start=\"{}\"", start + 1)),
    };
    let class = if is_dated {
        "cards pages dated"
    } else {
        "cards pages"
    };
    let mut html = format!(
        "<div class=\"{class}\" data-unsearched><{tag}{first_number}>{items}</{tag}></div>"
    );
    if let Some(part) = part.filter(|part| part.list.outputs.len() > 1) {
        blocks.needs.stylesheets.insert(STYLESHEET);
        html += &links_to_other_parts(part);
    }
    Some(html)
}

fn links_to_other_parts(ListPart { list, number }: &ListPart) -> String {
    let link = |relation: &str, number: Option<usize>, words: String| {
        let url = route::url_from_root(list.outputs.get(number?)?);
        Some(format!(
            "<a rel=\"{relation}\" href=\"{url}\">{}</a>",
            escape(&words)
        ))
    };
    let previous = link("prev", number.checked_sub(1), messages::ListPrevious.text());
    let next = link("next", Some(number + 1), messages::ListNext.text());
    let position = messages::ListPosition {
        number: &(number + 1),
        count: &list.outputs.len(),
    };
    let position = escape(&position.text());
    format!(
        "\n<nav data-unsearched class=\"pagination\" aria-label=\"{position}\">{} <span>{position}</span> {}</nav>",
        previous.unwrap_or_default(),
        next.unwrap_or_default()
    )
}

fn item(blocks: &mut Blocks<'_>, page: &Page, is_in_dated_list: bool) -> String {
    let (settings, listed_on) = (&page.settings, blocks.page());
    // A browser would block an `http:` picture on a secure site.
    let image = (blocks.site.image_of)(page)
        .filter(|url| route::scheme(url).is_none_or(|scheme| scheme == "https"));
    let board = image
        .is_none()
        .then(|| card_board::of(blocks.site, page))
        .flatten();
    blocks.needs.styles |= board.is_some();
    let board = board.as_ref().map(card_board_html).unwrap_or_default();
    let image = image.map_or(board, |url| {
        blocks.needs.stylesheets.insert(STYLESHEET);
        let sizes = match is_in_dated_list {
            true => "9rem",
            false => "(max-width: 34rem) 85vw, 17rem",
        };
        let url = escape(&url);
        format!("<img src=\"{url}\" alt=\"\" loading=\"lazy\" data-sizes=\"{sizes}\">")
    });
    let other_language = lang_attribute(page.text_language(), listed_on.text_language());
    let mut item = format!(
        "<li{other_language}>{image}<a href=\"{}\">{}</a>",
        escape(&page.url()),
        escape(&title(page, listed_on))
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
    let written = [&settings.summary, &settings.description];
    let written = written.into_iter().find(|text| !text.is_empty());
    let summary = written.map_or_else(|| (blocks.site.excerpt_of)(page), String::as_str);
    if !summary.is_empty() {
        item += &format!(" {}", escape(summary));
    }
    item + "</li>"
}
