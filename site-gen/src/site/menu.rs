//! Builds the menus in the header and the footer.

use serde::Serialize;

use crate::english;
use crate::language::Language;
use crate::page::{Catalog, Page};

/// A menu that is made from the folders has at most this many items, and this many letters, which
/// fit in one row on a laptop.
const MAX_DEFAULT_ITEMS: usize = 7;
const MAX_DEFAULT_LETTERS: usize = 64;

/// A link to a page, as templates see it.
#[derive(Serialize)]
pub struct MenuItem<'a> {
    language: &'a str,
    title: String,
    url: String,
}

impl<'a> MenuItem<'a> {
    pub fn of(page: &'a Page, reader: &Language) -> Self {
        let title = page.settings.nav_title.as_ref().unwrap_or(&page.title);
        Self::titled(title, page, reader)
    }

    fn titled(title: &str, page: &'a Page, reader: &Language) -> Self {
        Self {
            language: page.text_language(),
            title: page.with_language_mark(title, reader),
            url: page.url(),
        }
    }
}

/// Returns the pages that have `nav`. If none has, the menu is made from the top folder.
pub fn main<'a>(catalog: &'a Catalog, language: &Language) -> Vec<MenuItem<'a>> {
    let chosen = chosen(catalog, language, |page| page.settings.nav);
    if !chosen.is_empty() {
        return chosen;
    }
    let mut items = from_folders(catalog, language);
    if let Some(contents) = catalog.contents_page(language) {
        let contents = MenuItem::of(contents, language);
        items.insert(0, contents);
        while !fits(&items) {
            items.pop();
        }
        items.rotate_left(1);
    }
    items.truncate(MAX_DEFAULT_ITEMS);
    items
}

/// Returns whether the menu is made from the folders, and has no room for all of them.
pub fn overflows(catalog: &Catalog, language: &Language) -> bool {
    chosen(catalog, language, |page| page.settings.nav).is_empty()
        && !fits(&from_folders(catalog, language))
}

fn fits(items: &[MenuItem<'_>]) -> bool {
    let letters: usize = items.iter().map(|item| item.title.chars().count()).sum();
    items.len() <= 1 || items.len() <= MAX_DEFAULT_ITEMS && letters <= MAX_DEFAULT_LETTERS
}

pub fn footer<'a>(catalog: &'a Catalog, language: &Language) -> Vec<MenuItem<'a>> {
    chosen(catalog, language, |page| page.settings.footer)
}

fn chosen<'a>(
    catalog: &'a Catalog,
    language: &Language,
    position: fn(&Page) -> Option<i64>,
) -> Vec<MenuItem<'a>> {
    let pages = catalog.pages().iter();
    let own = pages.filter(|page| page.language.number == language.number);
    let mut listed: Vec<_> = (own.chain(catalog.untranslated(language)))
        .filter(|page| position(page).is_some())
        .collect();
    listed.sort_by_key(|page| position(page));
    let items = listed.into_iter().map(|page| MenuItem::of(page, language));
    items.collect()
}

/// Returns an item for each folder at the top, and then for each undated page there. A folder with no
/// page of its own is given its name, and leads to its first page. It stops once there are too many.
fn from_folders<'a>(catalog: &'a Catalog, language: &Language) -> Vec<MenuItem<'a>> {
    let (mut folders, mut pages) = (Vec::new(), Vec::new());
    for &index in catalog.listed(&language.root) {
        let page = &catalog.pages()[index];
        if page.settings.declines_nav || page.settings.footer.is_some() {
            continue;
        }
        let folder = &catalog.folder_of(index)[page.language.root.len()..];
        let item = MenuItem::of(page, language);
        match folder.split_once('/') {
            None if page.settings.date.is_none() => pages.push(item),
            None => {}
            Some((name, _)) if folders.iter().any(|(other, _)| *other == name) => {}
            Some((name, "")) if catalog.own_page(catalog.folder_of(index)) == Some(index) => {
                folders.push((name, item));
            }
            Some((name, _)) => {
                folders.push((name, MenuItem::titled(&folder_title(name), page, language)));
            }
        }
        if folders.len() > MAX_DEFAULT_ITEMS {
            break;
        }
    }
    let folders = folders.into_iter().map(|(_, item)| item);
    folders.chain(pages).take(MAX_DEFAULT_ITEMS + 1).collect()
}

/// Returns `Club news` for the folder `_club-news`.
fn folder_title(name: &str) -> String {
    english::capitalise(name.replace(['-', '_'], " ").trim())
}
