//! Relates each translation to the page that it was translated from: it takes that page's positions,
//! and is reported once that page has changed.

use std::collections::HashMap;

use crate::blocks::inherit;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::fingerprint::fingerprint;
use crate::markdown;
use crate::page::Page;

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
            diagnostics.extend(fallen_behind(translation, original));
        }
    }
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
