//! Adds the files that let a site work with no network: the service worker from `browser/service/`,
//! the list of files for it to cache, and each language's web app `manifest`.

pub mod manifest;
mod readers;

use std::collections::{BTreeMap, HashSet};

use game::site::{Bundle, messages};
use serde::Serialize;

use super::rendered_page::RenderedPage;
use super::usage::Usage;
use crate::assets::{self, Assets};
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::english::count;
use crate::file_content::FileContent;
use crate::fingerprint::fingerprint;
use crate::language::{Language, Languages};
use crate::links::Targets;
use crate::page::Catalog;
use crate::photos::Photos;
use crate::{html, route, search};

/// The name of the script that registers the service worker.
pub const REGISTER_FILE: &str = "offline.js";
pub const REGISTER_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/offline.js"));

// Returning visitors' browsers ask for these two files by name, so the names must not change.
const WORKER: &str = "offline-worker.js";
const LIST: &str = "offline.json";
pub const RESERVED: [&str; 2] = [WORKER, LIST];
const WORKER_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/offline-worker.js"));

const MAX_FILE_MB: usize = 1;
const MAX_COPY_MB: usize = 12;

/// Returns whether to make the offline copy. A preview has none, because its worker would outlive
/// it and answer for whatever uses that port next.
pub fn is_wanted(config: &Config, is_preview: bool) -> bool {
    config.offline && !is_preview
}

/// Returns a hidden notice for the 404 page. The worker reveals it when it shows that page because
/// there is no network.
pub fn unreachable_notice() -> String {
    let notice = html::escape(&messages::NotFoundOffline.text());
    format!("<p hidden data-unreachable><strong>{notice}</strong></p>\n")
}

/// One entry of `offline.json`.
#[derive(Serialize)]
struct CachedFile {
    /// The file's URL from the site's root.
    url: String,
    /// A hash of the file's content. It is empty if the file's name already has one.
    #[serde(rename = "mark", skip_serializing_if = "String::is_empty")]
    revision: String,
    /// Whether the file is a page that has its revision in its HTML.
    #[serde(rename = "isPage", skip_serializing_if = "std::ops::Not::not")]
    is_page: bool,
    /// The folders of the languages whose readers need the file. If there are none, all readers do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    languages: Vec<String>,
}

/// The list of files to cache. Files are added in order, and any that does not fit is left out.
#[derive(Default)]
struct CacheList {
    readers: readers::Readers,
    files: Vec<CachedFile>,
    bytes: usize,
    left_out: Vec<String>,
}

impl CacheList {
    fn bytes_left(&self) -> usize {
        (MAX_COPY_MB << 20) - self.bytes
    }

    fn add(&mut self, output: &str, bytes: usize, revision: String, is_page: bool) {
        if bytes > self.bytes_left() {
            return self.left_out.push(output.to_owned());
        }
        self.bytes += bytes;
        let url = route::url(output);
        self.files.push(CachedFile {
            url,
            revision,
            is_page,
            languages: self.readers.of(output),
        });
    }

    /// Adds a file that is not a page. `revision` computes the revision from the file's content.
    fn add_file(&mut self, output: &str, content: &FileContent, revision: fn(&[u8]) -> String) {
        let limit = match content {
            FileContent::Bytes(_) => self.bytes_left(),
            FileContent::File(_) => self.bytes_left().min(MAX_FILE_MB << 20),
        };
        match content.read(limit) {
            Some(data) => self.add(output, data.len(), revision(&data), false),
            None => self.left_out.push(output.to_owned()),
        }
    }

    fn note(&self) -> Option<Diagnostic> {
        let message = format!(
            "the offline copy leaves out {}, such as /{}",
            count(self.left_out.len(), "file", "files"),
            self.left_out.first()?
        );
        let fix = format!(
            "they work online; it holds {MAX_COPY_MB} MB, and files of up to {MAX_FILE_MB} MB each"
        );
        Some(Diagnostic::new(message, fix).note())
    }
}

pub struct OfflineCopy<'a> {
    pub config: &'a Config,
    pub languages: &'a Languages,
    pub catalog: &'a Catalog,
    pub assets: &'a Assets,
    pub pages: &'a [RenderedPage<'a>],
    pub usage: &'a Usage<'a>,
    pub photos: &'a Photos<'a>,
    pub targets: &'a Targets<'a>,
}

impl OfflineCopy<'_> {
    /// Adds the manifests, the list and the worker to `files`, which must already have everything
    /// but the pages. An owner's own manifest is kept.
    pub fn add_to(&self, files: &mut BTreeMap<String, FileContent>, diagnostics: &mut Diagnostics) {
        for language in self.languages.iter() {
            let own_home = language.home();
            let has_own_home = files.contains_key(&own_home)
                || self.pages.iter().any(|one| one.page.output == own_home);
            let start = if has_own_home {
                &own_home
            } else {
                route::INDEX
            };
            let text = manifest::write(language, start, self.config, self.assets);
            files
                .entry(manifest::output(language))
                .or_insert(text.into());
        }
        let cache_list = self.list_files(files);
        diagnostics.extend(cache_list.note());
        let list = serde_json::json!({ "files": cache_list.files });
        files.insert(LIST.to_owned(), list.to_string().into());
        files.insert(WORKER.to_owned(), WORKER_SCRIPT.as_bytes().into());
    }

    /// Chooses the files to cache. The theme and the game come first, then the pages from the top
    /// folder down, then the other files that those pages use, and last the search index.
    fn list_files(&self, files: &BTreeMap<String, FileContent>) -> CacheList {
        let mut pages: Vec<_> = self
            .pages
            .iter()
            .filter(|one| !one.page.settings.is_embed)
            .collect();
        pages.sort_by_key(|one| one.page.output.matches('/').count());
        let used = self.used_by(&pages);
        let theme: HashSet<_> = self.assets.of_theme().collect();
        let mut cache_list = CacheList {
            readers: readers::Readers::new(self.languages, self.catalog, self.assets),
            ..CacheList::default()
        };
        let (mut rest, mut search_files) = (Vec::new(), Vec::new());
        for (output, content) in files {
            let is_asset = output.starts_with(assets::FOLDER) && !self.usage.is_copied(output);
            let is_wanted = match is_asset && !theme.contains(output.as_str()) {
                true if self.is_for_some_pages(output) => used.contains(output),
                true => self.is_needed(output),
                false => used.contains(output) && !is_for_the_host(output),
            };
            if search::is_own_output(output) {
                search_files.push((output, content));
            } else if is_wanted && is_asset {
                cache_list.add_file(output, content, |_| String::new());
            } else if is_wanted {
                rest.push((output, content));
            }
        }
        for rendered in pages {
            let (page, html) = (rendered.page, &rendered.html);
            // The 404 page and redirects carry no revision of their own.
            match !page.is_listed() {
                true => cache_list.add(&page.output, html.len(), fingerprint(html), false),
                false => cache_list.add(&page.output, html.len(), rendered.revision.clone(), true),
            }
        }
        for (output, content) in rest.into_iter().chain(search_files) {
            cache_list.add_file(output, content, fingerprint);
        }
        cache_list
    }

    /// Returns the outputs that `pages` load or link to, in every size, and those that a visitor may open with no
    /// link.
    fn used_by(&self, pages: &[&RenderedPage<'_>]) -> HashSet<String> {
        let homes = self.languages.iter().map(Language::home);
        let redirects = self
            .targets
            .redirects()
            .filter(|(_, page)| page.is_listed());
        let photos = pages.iter().flat_map(|one| &one.photos);
        let entry_points: Vec<_> = homes
            .chain(photos.flat_map(|photo| self.photos.versions_of(photo)))
            .chain(redirects.map(|(output, _)| output))
            .chain([route::NOT_FOUND.to_owned()])
            .chain(manifest::icons(self.assets))
            .collect();
        let of_pages = pages.iter().flat_map(|one| one.uses.iter().copied());
        self.usage
            .reached_from(of_pages.chain(entry_points.iter().map(String::as_str)))
    }

    /// Returns whether `output` is a built-in file that only pages with formulas, code or terms load.
    fn is_for_some_pages(&self, output: &str) -> bool {
        let urls = [
            "formulas.css",
            "code.css",
            "copy-code.js",
            "terms.css",
            "terms.js",
        ]
        .map(|name| self.assets.game_url(name));
        urls.contains(&route::url_from_root(output))
    }

    /// Returns false for the files of a bundle that no page loads. Every site publishes every
    /// bundle, and most need only some.
    fn is_needed(&self, output: &str) -> bool {
        let is_loaded = |bundle| {
            self.pages
                .iter()
                .any(|page| page.needs.bundle == Some(bundle))
        };
        let url = route::url_from_root(output);
        let has_file = |&bundle: &Bundle| {
            let code = ["wasm", "js"].map(|kind| format!("{}.{kind}", assets::game::stem(bundle)));
            let words = (self.languages.iter())
                .map(|language| assets::game::locale_file_name(bundle, language));
            (code.into_iter().chain(words)).any(|name| self.assets.game_url(&name) == url)
        };
        let mut bundles = assets::game::BUNDLES.into_iter();
        bundles.find(has_file).is_none_or(is_loaded)
    }
}

/// Returns whether `output` is a host's configuration file, which the host may not serve.
fn is_for_the_host(output: &str) -> bool {
    matches!(output, "_headers" | "_redirects" | "_worker.js" | "CNAME") || output.starts_with('.')
}
