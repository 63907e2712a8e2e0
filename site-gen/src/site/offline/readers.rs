//! Works out which languages' readers need each file, so that a visitor's offline copy has only the
//! languages that they read.

use std::collections::HashMap;

use super::manifest;
use crate::assets::{self, Assets};
use crate::language::Languages;
use crate::page::Catalog;
use crate::{route, search};

/// A language is given by its folder, which is empty for the main one.
#[derive(Default)]
pub struct Readers {
    by_output: HashMap<String, Vec<String>>,
    /// The start of the outputs of each language's search index, with that language.
    search_folders: Vec<(String, String)>,
}

impl Readers {
    pub fn new(languages: &Languages, catalog: &Catalog, assets: &Assets) -> Self {
        let mut readers = Self::default();
        if languages.iter().count() == 1 {
            return readers;
        }
        let mut add = |output: &str, root: &String| {
            let roots = readers.by_output.entry(output.to_owned()).or_default();
            roots.push(root.clone());
        };
        // The main 404 page answers for any language that lacks one.
        for page in (catalog.pages().iter()).filter(|page| page.output != route::NOT_FOUND) {
            add(&page.output, &page.language.root);
        }
        for language in languages.iter() {
            let root = &language.root;
            (catalog.untranslated(language)).for_each(|page| add(&page.output, root));
            add(&manifest::output(language), root);
            add(&search::manifest_output(language), root);
            // Untranslated pages need the main language's words.
            for bundle in assets::game::BUNDLES
                .into_iter()
                .filter(|_| !language.is_main())
            {
                let url = assets.game_url(&assets::game::locale_file_name(bundle, language));
                add(url.trim_start_matches('/'), root);
            }
            (readers.search_folders).push((search::folder_start(language), root.clone()));
        }
        readers
    }

    /// Returns the languages that need the file at `output`, or none if all do.
    pub fn of(&self, output: &str) -> Vec<String> {
        let in_index = self
            .search_folders
            .iter()
            .filter(|(start, _)| output.starts_with(start));
        let own = self.by_output.get(output).into_iter().flatten();
        own.chain(in_index.map(|(_, root)| root)).cloned().collect()
    }
}
