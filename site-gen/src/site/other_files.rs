//! Prepares the files that are published beside the pages: copied files, the smaller versions of
//! photos, and the search index.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::parallel::run_parallel;
use super::rendered_page::{RenderedPage, Rendering};
use crate::diagnostic::Diagnostics;
use crate::file_content::FileContent;
use crate::language::{Language, Languages};
use crate::photos::Photos;
use crate::source::{CONTENT, ListedFile};
use crate::{metadata, search};

/// Returns the smaller versions of the photos that `pages` show.
pub fn resized_photos(
    photos: &Photos<'_>,
    pages: &[RenderedPage<'_>],
    diagnostics: &mut Diagnostics,
) -> Vec<(String, FileContent)> {
    let shown: BTreeSet<_> = pages.iter().flat_map(|page| &page.photos).collect();
    let resize = |output: &String, diagnostics: &mut Diagnostics| {
        photos
            .resize(output)
            .map_err(|error| diagnostics.push(error))
            .ok()
    };
    run_parallel("Resizing", Vec::from_iter(shown), diagnostics, resize).concat()
}

/// What the search indexes are made from: the pages of each language that has the search box.
#[derive(Default)]
pub struct SearchSources(Vec<(Arc<Language>, Vec<Arc<Rendering>>)>);

impl SearchSources {
    pub fn new(languages: &Languages, pages: &[RenderedPage<'_>]) -> Self {
        let of_language = |language: &Arc<Language>| {
            let own = (pages.iter()).filter(|one| one.page.language.number == language.number);
            let own: Vec<_> = own.map(|one| Arc::clone(&one.rendering)).collect();
            (own.iter().any(|page| page.needs.search)).then(|| (Arc::clone(language), own))
        };
        Self(languages.shared().filter_map(of_language).collect())
    }

    pub fn files(&self) -> impl Iterator<Item = (String, FileContent)> {
        let texts = self.0.iter().flat_map(|(language, pages)| {
            let documents: Vec<_> = pages.iter().flat_map(|page| &page.documents).collect();
            search::files(language, &documents)
        });
        texts.map(|(output, text)| (output, text.into()))
    }
}

/// Reports the files that cannot be read or have their metadata removed. A preview is rebuilt at
/// every save, so it checks only the start of each file.
pub fn check_copied(copied: &[&ListedFile], is_preview: bool, diagnostics: &mut Diagnostics) {
    run_parallel(
        "Checking",
        copied.to_vec(),
        diagnostics,
        |file, diagnostics| {
            let diagnostic = match is_preview {
                true => metadata::blanks_for_streaming(&file.path).err(),
                false => metadata::open(&file.path).err(),
            };
            diagnostics.extend(
                diagnostic
                    .map(|diagnostic| diagnostic.in_file(&format!("{CONTENT}/{}", file.name))),
            );
            Some(())
        },
    );
}
