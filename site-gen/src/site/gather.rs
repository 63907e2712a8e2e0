//! Sorts the files of `content/` into pages, copies and drafts.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use game::site::messages;

use super::each;
use crate::english::count;
use crate::fault::{Fault, Faults};
use crate::page::{self, Catalog, Page, address};
use crate::source::{CONTENT, Found, Source};
use crate::theme::Theme;
use crate::{markdown, route};

const MOST_KEYS_NAMED: usize = 12;

pub struct Gathered<'a> {
    pub catalog: Arc<Catalog>,
    pub copied: Vec<&'a Found>,
    /// The name and the output of each draft, and of each file that belongs to one.
    pub held_back: Vec<(String, String)>,
}

pub fn gather<'a>(
    files: &'a [Found],
    site_title: &str,
    theme: &Theme,
    shows_drafts: bool,
    faults: &mut Faults,
) -> Gathered<'a> {
    let (mut unread, wanted): (Vec<_>, Vec<_>) = files
        .iter()
        .partition(|file| !shows_drafts && page::is_in_drafts(&file.name));
    let (markdown, mut copied): (Vec<_>, Vec<_>) = wanted
        .into_iter()
        .partition(|file| route::markdown_stem(&file.name).is_some());
    let is_held_back = |page: &Page| page.settings.is_draft && !shows_drafts;
    let mut pages = each("Reading", markdown, faults, |file, faults| {
        let page = read(file, theme, faults);
        // A draft may be as unfinished as its author likes.
        faults.retain(|_| !is_held_back(&page));
        Some(page)
    });
    let drafts: Vec<Page> = pages.extract_if(.., |page| is_held_back(page)).collect();
    address::promote_stand_ins(&mut pages, copied.iter().map(|file| file.name.clone()));
    faults.extend(
        drafts
            .iter()
            .filter_map(|draft| section_warning(draft, &pages)),
    );
    let draft_folders = folders_of_drafts(&drafts, &pages);
    unread.extend(copied.extract_if(.., |file| {
        draft_folders
            .iter()
            .any(|folder| file.name.starts_with(folder))
    }));
    let held_back: Vec<_> = (drafts
        .iter()
        .map(|draft| (draft.name().to_owned(), draft.output.clone())))
    .chain(
        unread
            .iter()
            .map(|file| (file.name.clone(), route::output_of(&file.name))),
    )
    .collect();

    let is_taken = |output: &str| {
        pages.iter().any(|page| page.output == output)
            || copied.iter().any(|file| file.name == output)
    };
    let (has_home, has_not_found) = (is_taken(route::INDEX), is_taken(route::NOT_FOUND));
    faults.extend(missing_pages(
        pages.is_empty(),
        has_home,
        !held_back.is_empty(),
    ));
    faults.extend(foreign_keys_note(&pages));
    faults.extend(copied.iter().filter_map(|file| foreign_page_warning(file)));
    if !has_not_found {
        pages.push(default_not_found(theme, has_home));
    }
    for page in pages.iter_mut().filter(|page| page.title.is_empty()) {
        page.title = title_from_address(page).unwrap_or(site_title).to_owned();
    }
    let held_back_names: Vec<_> = held_back.iter().map(|(name, _)| name.as_str()).collect();
    let catalog = Arc::new(Catalog::new(pages, &held_back_names));
    Gathered {
        catalog,
        copied,
        held_back,
    }
}

fn read(file: &Found, theme: &Theme, faults: &mut Faults) -> Page {
    let shown = format!("{CONTENT}/{}", file.name);
    match Source::read(&file.path, &shown) {
        Ok(source) => parse(source, theme, faults),
        Err(fault) => {
            faults.push(fault);
            Page {
                is_readable: false,
                ..parse(Source::new(shown, ""), theme, faults)
            }
        }
    }
}

fn parse(source: Source, theme: &Theme, faults: &mut Faults) -> Page {
    let mut page = Page::parse(source, theme, faults);
    markdown::mend(&mut page.source, page.body);
    let title = page
        .settings
        .title
        .take()
        .or_else(|| markdown::first_heading(&page.source, page.body));
    Page {
        title: title.unwrap_or_default(),
        ..page
    }
}

fn default_not_found(theme: &Theme, has_home: bool) -> Page {
    let title = toml::Value::from(messages::NotFoundTitle.text());
    let onward = if has_home {
        messages::NotFoundOnward.text()
    } else {
        String::new()
    };
    let text = format!(
        "+++\ntitle = {title}\n+++\n{} {onward}\n",
        messages::NotFound.text()
    );
    parse(
        Source::new(format!("{CONTENT}/404.md"), text),
        theme,
        &mut Faults::new(),
    )
}

/// `None` for the home page.
fn title_from_address(page: &Page) -> Option<&str> {
    let path = page
        .output
        .strip_suffix(route::INDEX)
        .unwrap_or(&page.output);
    Some(route::file_name(path.trim_end_matches('/')))
        .filter(|name| !name.is_empty() && page.is_listed())
}

/// The folders that a draft stands for and no other page is in. Their files are the draft's
/// pictures.
fn folders_of_drafts<'a>(drafts: &'a [Page], pages: &[Page]) -> Vec<&'a str> {
    let own_pages = drafts
        .iter()
        .filter(|draft| address::is_readme(draft.name()) || address::is_index(draft.name()));
    let mut folders: HashSet<&str> = own_pages.map(|draft| route::folder(draft.name())).collect();
    folders.retain(|folder| !pages.iter().any(|page| page.name().starts_with(folder)));
    folders.into_iter().collect()
}

/// Zola holds back the pages under a draft `_index.md`, and Hugo does not.
fn section_warning(draft: &Page, pages: &[Page]) -> Option<Fault> {
    let folder = address::is_section(draft.name()).then(|| route::folder(draft.name()))?;
    pages.iter().find(|page| page.name().starts_with(folder))?;
    let fix = "mark each of them as a draft too, or move the folder into _drafts/";
    Some(
        Fault::new(
            "this is a draft, but the other pages in its folder are published",
            fix,
        )
        .warning()
        .in_file(&draft.source.name),
    )
}

fn missing_pages(has_none: bool, has_home: bool, has_drafts: bool) -> Option<Fault> {
    let fix = format!(
        "write {CONTENT}/index.md{}",
        if has_drafts {
            ", or publish a draft"
        } else {
            ""
        }
    );
    let fault = if has_none {
        Fault::new("the site has no pages", fix)
    } else if !has_home {
        let fix = format!("{fix}; a `pages` block in it lists the rest");
        Fault::new(
            "the site has no home page, so its own address is not found",
            fix,
        )
        .warning()
    } else {
        return None;
    };
    Some(fault.in_file(CONTENT))
}

fn foreign_keys_note(pages: &[Page]) -> Option<Fault> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for key in pages.iter().flat_map(|page| &page.settings.foreign_keys) {
        *uses.entry(key).or_default() += 1;
    }
    let mut uses: Vec<_> = uses.into_iter().collect();
    uses.sort_by_key(|&(_, pages)| std::cmp::Reverse(pages));
    let mut named: Vec<_> = uses
        .iter()
        .take(MOST_KEYS_NAMED)
        .map(|&(key, pages)| format!("`{key}` ({})", count(pages, "page", "pages")))
        .collect();
    if uses.len() > named.len() {
        named.push(format!("and {} more", uses.len() - named.len()));
    }
    let message = format!(
        "front matter keys that are not site-gen's went to `page.extra`: {}",
        named.join(", ")
    );
    (!uses.is_empty()).then(|| {
        Fault::new(
            message,
            "they do nothing here, unless your own templates use them",
        )
        .note()
    })
}

/// Jekyll fills in any file that starts with front matter. Copied as it is, such a page is broken.
fn foreign_page_warning(file: &Found) -> Option<Fault> {
    [".html", ".htm", ".xml"]
        .iter()
        .find(|ending| file.name.ends_with(*ending))?;
    let mut start = [0; 3];
    File::open(&file.path)
        .and_then(|mut opened| opened.read_exact(&mut start))
        .ok()?;
    let fault = Fault::new(
        "this file starts with front matter, but only Markdown is rendered: it is copied as it is",
        "make it a Markdown page, or remove it",
    );
    matches!(&start, b"---" | b"+++")
        .then(|| fault.warning().in_file(&format!("{CONTENT}/{}", file.name)))
}
