//! Works out which files the published pages use.
//!
//! The offline copy holds only those files, and a file that belongs to a draft is published only if
//! it is one of them.

use std::collections::{HashMap, HashSet};

use super::content::SiteContent;
use super::rendered_page::RenderedPage;
use super::warnings::page_saved_as_text;
use crate::assets::{Assets, references};
use crate::config::Config;
use crate::links::{self, Linker, Targets};
use crate::page::{Page, address};
use crate::source::{ListedFile, Source};
use crate::{html, route};

/// Hosts, browsers and crawlers ask for these files without following a link.
const WELL_KNOWN_FILES: [&str; 8] = [
    "_headers",
    "_redirects",
    "CNAME",
    "robots.txt",
    "sitemap.xml",
    "atom.xml",
    "favicon.ico",
    "manifest.webmanifest",
];

pub struct Usage<'a> {
    config: &'a Config,
    assets: &'a Assets,
    copied: HashMap<&'a str, &'a ListedFile>,
}

impl<'a> Usage<'a> {
    pub fn new(config: &'a Config, assets: &'a Assets, copied: &[&'a ListedFile]) -> Self {
        let copied = copied.iter().map(|file| (file.name.as_str(), *file));
        Self {
            config,
            assets,
            copied: copied.collect(),
        }
    }

    pub fn is_copied(&self, output: &str) -> bool {
        self.copied.contains_key(output)
    }

    /// Returns the outputs `roots`, and all that they lead to through stylesheets, scripts and
    /// copied HTML.
    pub fn reached_from<'b>(&self, roots: impl IntoIterator<Item = &'b str>) -> HashSet<String> {
        let mut reached: HashSet<String> = HashSet::<&str>::from_iter(roots)
            .into_iter()
            .map(str::to_owned)
            .collect();
        let mut waiting: Vec<String> = reached.iter().cloned().collect();
        while let Some(output) = waiting.pop() {
            let named = match self.copied.get(output.as_str()) {
                Some(file) => self.references_in(file),
                None => self.assets.references_in(&output).to_vec(),
            };
            waiting.extend(
                named
                    .into_iter()
                    .filter(|other| reached.insert(other.clone())),
            );
        }
        reached
    }

    /// Returns the other copied files that a copied file may refer to.
    fn references_in(&self, file: &ListedFile) -> Vec<String> {
        let find_urls: fn(&str) -> Vec<&str> = match file.name.rsplit('.').next() {
            Some("html" | "htm" | "svg") => urls_in_markup,
            Some("css") => |css| spans_of(css, references::in_stylesheet(css)),
            Some("js" | "mjs" | "webmanifest") => |text| text.split(['"', '\'', '`']).collect(),
            _ => return Vec::new(),
        };
        let bytes = std::fs::read(&file.path).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let paths = find_urls(&text).into_iter().flat_map(|url| {
            let path = route::decode(url.split(['?', '#']).next().unwrap_or_default());
            let from_root: Vec<_> = links::from_root(&path, self.config.base_path()).collect();
            route::resolve(route::folder(&file.name), &path)
                .into_iter()
                .chain(from_root)
        });
        let outputs = paths.flat_map(|path| route::candidates(&path));
        outputs
            .filter(|output| self.copied.contains_key(output.as_str()))
            .collect()
    }

    /// Returns the names of the copied files that belong to unpublished content, and that nothing
    /// published uses.
    pub fn only_for_drafts(
        &self,
        content: &'a SiteContent<'_>,
        targets: &'a Targets<'a>,
        pages: &[RenderedPage<'a>],
        blocks_in_draft: &dyn Fn(&Page) -> String,
    ) -> HashSet<&'a str> {
        let mut private = self.draft_files(content, targets, blocks_in_draft);
        if private.is_empty() {
            return private;
        }
        let of_pages = pages.iter().flat_map(|rendered| {
            let linker = Linker::new(targets, rendered.page, self.config);
            let in_settings = rendered.page.settings.possible_paths();
            let in_settings = in_settings
                .into_iter()
                .filter_map(move |path| linker.find_file(path));
            rendered.uses.iter().copied().chain(in_settings)
        });
        let of_site = [&self.config.logo, &self.config.image]
            .into_iter()
            .flatten();
        let of_site = of_site.filter_map(|path| {
            targets.find_any(|| route::resolve("", &route::decode(&path.value)).into_iter())
        });
        let other_files = self
            .copied
            .keys()
            .copied()
            .filter(|name| !private.contains(name));
        let theme = self.assets.of_theme();
        let used = self.reached_from(of_pages.chain(of_site).chain(other_files).chain(theme));
        private.retain(|name| !used.contains(*name));
        private
    }

    /// Returns the files that belong to unpublished content: those that unpublished text names,
    /// those in a folder whose index is a draft or whose name starts with `_`, and pages that were
    /// saved as text.
    fn draft_files(
        &self,
        content: &'a SiteContent<'_>,
        targets: &'a Targets<'a>,
        blocks_in_draft: &dyn Fn(&Page) -> String,
    ) -> HashSet<&'a str> {
        let pages = content.catalog.pages();
        let mut named = HashSet::new();
        let mut by_last_word: HashMap<String, Vec<&str>> = HashMap::new();
        for &name in self.copied.keys() {
            let word = words(name).next_back().unwrap_or_default();
            by_last_word
                .entry(word.to_lowercase())
                .or_default()
                .push(name);
        }
        for page in content.drafts.iter().chain(pages) {
            let linker = Linker::new(targets, page, self.config);
            let mut text = page.private_text.clone();
            let mut urls = links::urls_in(&Source::new("", text.as_str()), 0);
            if page.unpublished_reason.is_some() {
                let blocks = blocks_in_draft(page);
                urls.extend(urls_in_markup(&blocks).into_iter().map(str::to_owned));
                text += &page.source.text;
                urls.extend(links::urls_in(&page.source, page.body_start));
                let in_settings = page.settings.possible_paths().into_iter();
                urls.extend(in_settings.map(str::to_owned));
            }
            let linked: Vec<_> = urls
                .iter()
                .filter_map(|url| linker.find_file(url))
                .collect();
            // A draft's links need not work yet, so a file's bare name is enough.
            let text = text.to_lowercase();
            let is_named = |name: &&str| {
                let name = route::file_name(name);
                text.contains(&name.to_lowercase())
                    && !linked.iter().any(|other| route::file_name(other) == name)
            };
            let candidates = words(&text).filter(|word| word.contains('.'));
            let candidates = candidates.filter_map(|word| by_last_word.get(word));
            named.extend(candidates.flatten().copied().filter(is_named));
            named.extend(linked);
        }
        let folders = folders_of_drafts(&content.drafts, pages);
        let is_private = |name: &&str| {
            // A draft may well link to a copied page that is public.
            let stands_alone = WELL_KNOWN_FILES.contains(name)
                || name.starts_with('.')
                || name.ends_with(".html")
                || name.ends_with(".htm");
            named.contains(name) && !stands_alone
                || folders.iter().any(|folder| name.starts_with(folder))
                || self.config.selection.underscored(name).is_some()
                || page_saved_as_text(name).is_some()
        };
        self.copied.keys().copied().filter(is_private).collect()
    }
}

/// Returns the folders whose index is a draft, and that hold no published page.
fn folders_of_drafts<'a>(drafts: &'a [Page], pages: &[Page]) -> HashSet<&'a str> {
    let own_pages = drafts
        .iter()
        .filter(|draft| address::is_readme(draft.name()) || address::is_index(draft.name()));
    let mut folders: HashSet<&str> = own_pages.map(|draft| route::folder(draft.file())).collect();
    folders.retain(|folder| !pages.iter().any(|page| page.file().starts_with(folder)));
    folders
}

/// Splits `text` into runs of letters, digits and dots, such as `photo.jpg` in `my-photo.jpg`.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    words.map(|word| word.trim_end_matches('.'))
}

fn spans_of(text: &str, spans: Vec<std::ops::Range<usize>>) -> Vec<&str> {
    spans.into_iter().map(|span| &text[span]).collect()
}

fn urls_in_markup(markup: &str) -> Vec<&str> {
    let references = html::scan(markup).references.into_iter();
    let urls = references.flat_map(|reference| {
        let value = &markup[reference.span];
        match reference.syntax {
            html::Syntax::SrcSet => value.split([',', ' ', '\n']).collect(),
            html::Syntax::StyleAttribute | html::Syntax::StyleElement => {
                spans_of(value, references::in_stylesheet(value))
            }
            html::Syntax::Refresh => Vec::from_iter(html::split_refresh(value).map(|(_, url)| url)),
            html::Syntax::Url => vec![value],
        }
    });
    urls.collect()
}
