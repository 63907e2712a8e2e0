//! Builds the files that the browser searches, so that search needs no server.
//!
//! `document` splits each page's text into documents of a bounded size. `words` splits text into
//! words, and `index` lists the documents that have each word. This file publishes both in small
//! parts, so that one search fetches only a few of them. `browser/search/` reads those parts.

mod document;
mod index;
mod words;

use rayon::prelude::*;
use serde_json::json;

pub use self::document::Document;
use crate::fingerprint::fingerprint;
use crate::language::Language;
use crate::{assets, route};

/// The id of the theme's search box. A page without one gets no script, and a language without one
/// gets no index.
pub const BOX_ID: &str = "_search";
/// The start of the name of each language's folder of parts.
const FOLDER_PREFIX: &str = "search.";
const MANIFEST: &str = "site-gen-search.json";

/// More would make each result cost more to fetch, and fewer would make more files.
const DOCUMENTS_IN_A_FILE: usize = 4;

/// Returns the output that a search fetches first. Its name has no hash, so that editing one page
/// does not change all the others.
pub fn manifest_output(language: &Language) -> String {
    format!("{}{MANIFEST}", language.root)
}

/// Returns the start of the name of the language's folder of parts, which a hash ends.
pub fn folder_start(language: &Language) -> String {
    format!(
        "{}{FOLDER_PREFIX}{}.",
        assets::FOLDER,
        language.tag.as_str()
    )
}

/// Returns whether `output` has the name of a search's file.
pub fn is_own_output(output: &str) -> bool {
    let in_assets = output.strip_prefix(assets::FOLDER).unwrap_or_default();
    route::folder(in_assets).starts_with(FOLDER_PREFIX) || route::file_name(output) == MANIFEST
}

/// Returns each output of one language's search, with its text.
pub fn files(language: &Language, documents: &[&Document]) -> Vec<(String, String)> {
    let shards = index::shards(documents, language.tag.primary());
    let texts: Vec<_> = documents
        .par_chunks(DOCUMENTS_IN_A_FILE)
        .map(|documents| serde_json::to_string(documents).unwrap_or_default())
        .collect();
    let parts = texts
        .par_iter()
        .chain(shards.par_iter().map(|shard| &shard.json));
    let hashes: String = parts.map(|part| fingerprint(part.as_bytes())).collect();
    let hash = fingerprint(hashes.as_bytes());
    let folder = format!("{}{hash}/", folder_start(language));
    let manifest = json!({
        "folder": folder,
        "documentCount": documents.len(),
        "documentsInAFile": DOCUMENTS_IN_A_FILE,
        "shards": Vec::from_iter(shards.iter().map(|shard| &shard.first_key)),
        "continued": Vec::from_iter((0..documents.len()).filter(|&id| documents[id].is_continued)),
        "plainLetters": words::PLAIN_LETTERS,
        "unspaced": words::UNSPACED,
    });
    let mut files = vec![(manifest_output(language), manifest.to_string())];
    for (number, shard) in shards.into_iter().enumerate() {
        files.push((format!("{folder}words-{number}.json"), shard.json));
    }
    for (number, text) in texts.into_iter().enumerate() {
        files.push((format!("{folder}text-{number}.json"), text));
    }
    files
}
