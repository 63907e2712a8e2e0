//! Sorts the files of `content/` into pages, copies and drafts.

use std::collections::HashSet;
use std::sync::Arc;

use game::site::messages;

use super::doubts::{
    foreign_keys_note, foreign_page_warning, missing_pages, section_warning, text_file_warning,
};
use super::{each, translations};
use crate::fault::{Fault, Faults};
use crate::language::Languages;
use crate::page::{self, Catalog, Page, address};
use crate::source::{CONTENT, Found, Source};
use crate::theme::Theme;
use crate::{markdown, route};

pub struct Gathered<'a> {
    pub catalog: Arc<Catalog>,
    pub copied: Vec<&'a Found>,
    /// The name and the output of each draft, and of each file that belongs to one.
    pub held_back: Vec<(String, String)>,
}

pub fn gather<'a>(
    files: &'a [Found],
    languages: &Languages,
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
        let page = read(file, languages, theme, faults);
        // A draft may be as unfinished as its author likes.
        faults.retain(|_| !is_held_back(&page));
        Some(page)
    });
    let drafts: Vec<Page> = pages.extract_if(.., |page| is_held_back(page)).collect();
    faults.extend(translations::supersede(&mut pages));
    faults.extend(translations::unused_languages(languages, &pages));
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
        .map(|draft| (draft.file().to_owned(), draft.output.clone())))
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
    faults.extend(copied.iter().filter_map(|file| text_file_warning(file)));
    if !has_not_found {
        pages.push(default_not_found(languages, theme, has_home));
    }
    for page in pages.iter_mut().filter(|page| page.title.is_empty()) {
        page.title = title_from_address(page)
            .unwrap_or(&page.language.title)
            .to_owned();
    }
    let held_back_names: Vec<_> = held_back.iter().map(|(name, _)| name.as_str()).collect();
    let catalog = Arc::new(Catalog::new(pages, &held_back_names));
    Gathered {
        catalog,
        copied,
        held_back,
    }
}

fn read(file: &Found, languages: &Languages, theme: &Theme, faults: &mut Faults) -> Page {
    let shown = format!("{CONTENT}/{}", file.name);
    match Source::read(&file.path, &shown) {
        Ok(source) => parse(source, languages, theme, faults),
        Err(fault) => {
            faults.push(fault);
            let mut page = parse(Source::new(shown, ""), languages, theme, faults);
            page.is_readable = false;
            page
        }
    }
}

fn parse(source: Source, languages: &Languages, theme: &Theme, faults: &mut Faults) -> Page {
    let mut page = Page::parse(source, languages, theme, faults);
    markdown::mend(&mut page.source, page.body);
    if page.settings.is_embed && markdown::blocks(&page.source, page.body).is_empty() {
        page.settings.is_embed = false;
        let fault = Fault::new(
            "`embed` shows only a page's blocks, and this page has none",
            "add a `game` block, or remove the key",
        );
        faults.push(fault.warning().in_file(&page.source.name));
    }
    let title = page
        .settings
        .title
        .take()
        .or_else(|| markdown::first_heading(&page.source, page.body));
    page.title = title.unwrap_or_default();
    page
}

fn default_not_found(languages: &Languages, theme: &Theme, has_home: bool) -> Page {
    let text = languages.main().speaking(|| {
        let title = toml::Value::from(messages::NotFoundTitle.text());
        let onward = has_home.then(|| messages::NotFoundOnward.text());
        let (words, onward) = (messages::NotFound.text(), onward.unwrap_or_default());
        format!("+++\ntitle = {title}\n+++\n{words} {onward}\n")
    });
    let source = Source::new(format!("{CONTENT}/404.md"), text);
    parse(source, languages, theme, &mut Faults::new())
}

/// `None` for the home page.
fn title_from_address(page: &Page) -> Option<&str> {
    let path = page.output.strip_prefix(&page.language.root)?;
    let path = path.strip_suffix(route::INDEX).unwrap_or(path);
    Some(route::file_name(path.trim_end_matches('/')))
        .filter(|name| !name.is_empty() && !page.is_not_found())
}

/// The folders that a draft stands for and no other page is in. Their files are the draft's
/// pictures.
fn folders_of_drafts<'a>(drafts: &'a [Page], pages: &[Page]) -> Vec<&'a str> {
    let own_pages = drafts
        .iter()
        .filter(|draft| address::is_readme(draft.name()) || address::is_index(draft.name()));
    let mut folders: HashSet<&str> = own_pages.map(|draft| route::folder(draft.file())).collect();
    folders.retain(|folder| !pages.iter().any(|page| page.file().starts_with(folder)));
    folders.into_iter().collect()
}
