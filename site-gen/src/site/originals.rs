//! Relates each translation to the page that it was translated from: it takes that page's positions
//! and its place in menus and lists, and is reported once that page has changed.

use std::collections::HashMap;

use crate::blocks::inherit;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::fingerprint::fingerprint;
use crate::markdown;
use crate::page::{Page, Settings};
use crate::source::CONTENT;

/// Gives each translation its `original_blocks`, and any note. An original counts even if it is not
/// published.
pub fn apply(pages: &mut [(Page, Diagnostics)]) {
    let is_original = |page: &Page| page.language.is_main() && page.file() == page.name();
    if pages.iter().all(|(page, _)| is_original(page)) {
        return;
    }
    let (originals, translations): (Vec<_>, Vec<_>) =
        pages.iter_mut().partition(|(page, _)| is_original(page));
    let originals: HashMap<_, _> = (originals.iter())
        .map(|(page, _)| (page.identity(), page))
        .collect();
    for (translation, diagnostics) in translations {
        if let Some(original) = originals.get(&translation.identity()) {
            translation.original_blocks = blocks_with_positions(original);
            take_place(&mut translation.settings, &original.settings);
            diagnostics.extend(fallen_behind(translation, original));
        } else if let Some(error) = missing_original(translation) {
            diagnostics.push(error);
            // Each of its blocks would otherwise be reported too.
            translation.is_readable = false;
        }
    }
}

fn take_place(own: &mut Settings, original: &Settings) {
    own.nav = own.nav.or(original.nav.filter(|_| !own.declines_nav));
    own.footer = own
        .footer
        .or(original.footer.filter(|_| !own.declines_footer));
    own.weight = own.weight.or(original.weight);
    own.is_course |= original.is_course;
}

fn missing_original(translation: &Page) -> Option<Diagnostic> {
    let span = translation.settings.translated_from.as_ref()?.span.clone();
    let blocks = blocks_with_positions(translation);
    let needs_it = blocks.iter().any(|(_, body)| inherit::lacks_position(body));
    let original = translation.name_without_language();
    let message = format!("this page takes its positions from {CONTENT}/{original}, which is gone");
    let fix = "bring that page back, or delete this one too";
    needs_it.then(|| translation.source.error_at(span, message, fix))
}

fn blocks_with_positions(page: &Page) -> Vec<(String, String)> {
    let fences = markdown::fences(&page.source, page.body_start).into_iter();
    let named = fences.map(|(info, body)| (info.trim().to_lowercase(), body.text));
    named
        .filter(|(name, _)| inherit::NAMES.contains(&name.as_str()))
        .collect()
}

fn fallen_behind(translation: &Page, original: &Page) -> Option<Diagnostic> {
    let written = translation.settings.translated_from.as_ref()?;
    let hash = fingerprint(original.source.text.as_bytes());
    let message = format!(
        "{} has changed since this was translated",
        original.source.name
    );
    let fix = format!("bring this page up to date, and then write translated_from = \"{hash}\"");
    let note = Diagnostic::new(message, fix).note();
    (written.value != hash).then(|| translation.source.locate(note, written.span.clone()))
}
