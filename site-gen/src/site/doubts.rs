//! What to tell an owner whose files may not do what they expect.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;

use crate::english::{count, first_few};
use crate::fault::Fault;
use crate::page::{Page, address};
use crate::route;
use crate::source::{CONTENT, Found};

/// Zola holds back the pages under a draft `_index.md`, and Hugo does not.
pub fn section_warning(draft: &Page, pages: &[Page]) -> Option<Fault> {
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

pub fn missing_pages(has_none: bool, has_home: bool, has_drafts: bool) -> Option<Fault> {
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

pub fn foreign_keys_note(pages: &[Page]) -> Option<Fault> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for key in pages.iter().flat_map(|page| &page.settings.foreign_keys) {
        *uses.entry(key).or_default() += 1;
    }
    let mut uses: Vec<_> = uses.into_iter().collect();
    uses.sort_by_key(|&(_, pages)| std::cmp::Reverse(pages));
    let named: Vec<_> = uses
        .iter()
        .map(|&(key, pages)| format!("`{key}` ({})", count(pages, "page", "pages")))
        .collect();
    let message = format!(
        "front matter keys that are not site-gen's went to `page.extra`: {}",
        first_few(&named)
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
pub fn foreign_page_warning(file: &Found) -> Option<Fault> {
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

/// Notepad and TextEdit add `.txt` to the name that they are given.
pub fn text_file_warning(file: &Found) -> Option<Fault> {
    let meant = file.name.strip_suffix(".txt")?;
    route::markdown_stem(meant)?;
    let fault = Fault::new(
        "this name ends in .txt, so the file is copied as it is and makes no page",
        format!("rename it to {}", route::file_name(meant)),
    );
    Some(fault.warning().in_file(&format!("{CONTENT}/{}", file.name)))
}
