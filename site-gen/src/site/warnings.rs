//! Warnings and notes for an owner whose files may not do what they expect.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostic::Diagnostic;
use crate::english::{count, first_few};
use crate::page::{Page, UnpublishedReason};
use crate::route;
use crate::source::{CONTENT, ListedFile};

/// Returns a note that lists the files which were left out. `left_out` has paths from the site's
/// root, and `underscored` has paths in `content/`.
pub fn left_out_note<'a>(
    left_out: &'a [String],
    underscored: impl Iterator<Item = &'a str>,
) -> Option<Diagnostic> {
    let in_content = format!("{CONTENT}/");
    let names = left_out
        .iter()
        .map(|name| name.strip_prefix(&in_content).unwrap_or(name));
    let underscored = underscored.filter(|name| route::file_name(name) != "_drafts");
    let names = Vec::from_iter(names.chain(underscored).collect::<BTreeSet<_>>());
    let message = format!(
        "left out as private, or as another tool's: {}",
        first_few(&names)
    );
    let fix = "to publish one, name it in site.toml, as in include = [\"_docs\"]";
    (!names.is_empty()).then(|| Diagnostic::new(message, fix).note())
}

/// Returns a note that lists the pages with future dates, because a page that announces an event is
/// easily given the event's date.
pub fn future_note(drafts: &[Page]) -> Option<Diagnostic> {
    let future = drafts
        .iter()
        .filter(|page| page.unpublished_reason == Some(UnpublishedReason::Future));
    let names: Vec<_> = future.map(Page::file).collect();
    let message = format!("held back until their dates: {}", first_few(&names));
    let fix =
        "build again then; to publish one now, give it an earlier `publishDate`, or use --future";
    (!names.is_empty()).then(|| Diagnostic::new(message, fix).note())
}

/// Returns an error if the site has no pages, or a warning if it has no home page.
pub fn missing_pages(has_none: bool, has_home: bool, has_drafts: bool) -> Option<Diagnostic> {
    let fix = format!(
        "write {CONTENT}/index.md{}",
        if has_drafts {
            ", or publish a draft"
        } else {
            ""
        }
    );
    let diagnostic = if has_none {
        Diagnostic::new("the site has no pages", fix)
    } else if !has_home {
        let fix = format!("{fix}; a `pages` block in it lists the rest");
        Diagnostic::new(
            "the site has no home page, so its own address is not found",
            fix,
        )
        .warning()
    } else {
        return None;
    };
    Some(diagnostic.in_file(CONTENT))
}

pub fn extra_keys_note(pages: &[Page]) -> Option<Diagnostic> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    for key in pages.iter().flat_map(|page| &page.settings.extra_keys) {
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
        Diagnostic::new(
            message,
            "they do nothing here, unless your own templates use them",
        )
        .note()
    })
}

/// Returns `faq.md` for `faq.md.txt`. Notepad and TextEdit add `.txt` to the name that they are
/// given.
pub fn page_saved_as_text(name: &str) -> Option<&str> {
    (name.strip_suffix(".txt")).filter(|meant| route::markdown_stem(meant).is_some())
}

pub fn text_file_warning(file: &ListedFile) -> Option<Diagnostic> {
    let meant = page_saved_as_text(&file.name)?;
    let diagnostic = Diagnostic::new(
        "this name ends in .txt, so the file makes no page",
        format!("rename it to {}", route::file_name(meant)),
    );
    Some(
        diagnostic
            .warning()
            .in_file(&format!("{CONTENT}/{}", file.name)),
    )
}
