//! Prepares the files that are published beside the pages: copied files, the smaller versions of
//! photos, and the search index.

use std::collections::BTreeSet;

use super::parallel::run_parallel;
use super::rendered_page::RenderedPage;
use crate::diagnostic::Diagnostics;
use crate::file_content::FileContent;
use crate::language::Languages;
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
    let resize = |output: &&str, diagnostics: &mut Diagnostics| {
        photos
            .resize(output)
            .map_err(|error| diagnostics.push(error))
            .ok()
    };
    run_parallel("Resizing", Vec::from_iter(shown), diagnostics, resize).concat()
}

/// Returns the search index of each language that has a page with the search box.
pub fn search_files(
    languages: &Languages,
    pages: &[RenderedPage<'_>],
) -> Vec<(String, FileContent)> {
    let mut files = Vec::new();
    for language in languages.iter() {
        let own = || {
            pages
                .iter()
                .filter(|one| one.page.language.number == language.number)
        };
        if own().any(|page| page.needs.search) {
            let documents: Vec<_> = own().flat_map(|page| &page.documents).collect();
            let texts = search::files(language, &documents).into_iter();
            files.extend(texts.map(|(output, text)| (output, text.into())));
        }
    }
    files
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
