//! Works out the links that place one page in its site: the trail of pages above it, the other pages
//! of its section, and its own contents list.

use std::sync::{Arc, OnceLock};

use game::site::messages;
use serde::Serialize;
use tera::Value;

use super::menu::MenuItem;
use crate::markdown::RenderedMarkdown;
use crate::page::Catalog;

/// A section's list shows at most this many pages around the current one. Otherwise the size of a
/// large folder would grow with the square of its pages.
const MAX_SECTION_ITEMS: usize = 30;

pub const STYLESHEET: &str = "navigation.css";
/// The ids of the theme's elements that need that stylesheet.
pub const STYLED_IDS: [&str; 2] = ["_navigation", "_trail"];

pub struct Navigation {
    trail: Value,
    section: Value,
    contents: Value,
    lesson: String,
}

#[derive(Serialize)]
struct SectionItem<'a> {
    #[serde(flatten)]
    link: MenuItem<'a>,
    /// 1 for a page of the section, and 2 for a page in the current page's own folder.
    level: usize,
}

/// Each page's item in the list of its own section, by its index. Up to 30 pages show the same one.
pub struct SectionItems(Vec<OnceLock<Value>>);

impl SectionItems {
    pub fn new(catalog: &Catalog) -> Self {
        Self(vec![OnceLock::new(); catalog.pages().len()])
    }
}

impl Navigation {
    /// `lists_pages` says whether the page's content lists its folder already.
    pub fn of(
        catalog: &Catalog,
        items: &SectionItems,
        index: usize,
        content: &RenderedMarkdown,
        lists_pages: bool,
    ) -> Self {
        Self {
            lesson: lesson(catalog, index).unwrap_or_default(),
            trail: Value::from_serializable(&trail(catalog, index)),
            section: section(catalog, items, index, lists_pages).into(),
            contents: Value::from_serializable(&content.contents),
        }
    }

    /// Returns the variables of `page`, for templates.
    pub fn variables(self) -> [(&'static str, Value); 4] {
        [
            ("lesson", self.lesson.into()),
            ("trail", self.trail),
            ("section", self.section),
            ("contents", self.contents),
        ]
    }
}

/// Returns "Lesson 4 of 8" for a page in a course's folder.
fn lesson(catalog: &Catalog, index: usize) -> Option<String> {
    let (folder, position) = catalog.membership(index)?;
    let is_course = catalog.pages()[catalog.own_page(folder)?]
        .settings
        .is_course;
    let (number, count) = (&(position + 1), &catalog.listed(folder).len());
    is_course.then(|| messages::Lesson { number, count }.text())
}

/// Returns the pages above a page, from the top down, without the home page.
fn trail(catalog: &Catalog, index: usize) -> Vec<MenuItem<'_>> {
    let above = std::iter::successors(catalog.parent(index), |&page| catalog.parent(page));
    let mut trail: Vec<_> = above
        .map(|page| &catalog.pages()[page])
        .filter(|page| page.output != page.language.home())
        .map(|page| MenuItem::of(page, &catalog.pages()[index].language))
        .collect();
    trail.reverse();
    trail
}

/// Returns the pages of a page's folder. Under a page that stands for a folder come that folder's
/// pages. News has no such list, since it has links to the older and the newer page.
fn section(
    catalog: &Catalog,
    shared: &SectionItems,
    index: usize,
    lists_pages: bool,
) -> Vec<Value> {
    let pages = catalog.pages();
    let Some((folder, position)) = catalog
        .membership(index)
        .filter(|_| pages[index].settings.date.is_none())
    else {
        return Vec::new();
    };
    // The pages at the top are in the menu, unless it has no room for them.
    let language = &pages[index].language;
    let siblings = match folder == language.root && catalog.contents_page(language).is_none() {
        true => &[index][..],
        false => around(catalog.listed(folder), position),
    };
    let own_folder = catalog.folder_of(index);
    let children = match catalog.own_page(own_folder) == Some(index) && !lists_pages {
        true => around(catalog.listed(own_folder), 0),
        false => &[],
    };
    let item = |other: usize, level| {
        let link = || MenuItem::of(&pages[other], language);
        let item = || {
            Value::from_serializable(&SectionItem {
                link: link(),
                level,
            })
        };
        match level == 1 && Arc::ptr_eq(&pages[other].language, language) {
            true => shared.0[other].get_or_init(item).clone(),
            false => item(),
        }
    };
    let mut items = Vec::new();
    for &sibling in siblings {
        items.push(item(sibling, 1));
        if sibling == index {
            items.extend(children.iter().map(|&child| item(child, 2)));
        }
    }
    // A list of only this page leads nowhere.
    if items.len() > 1 { items } else { Vec::new() }
}

/// Returns as many of `listed` as a section shows, with `position` near the middle.
fn around(listed: &[usize], position: usize) -> &[usize] {
    let end = (position + MAX_SECTION_ITEMS / 2)
        .max(MAX_SECTION_ITEMS)
        .min(listed.len());
    &listed[end.saturating_sub(MAX_SECTION_ITEMS)..end]
}
